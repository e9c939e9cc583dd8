<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.lnclink</groupId>
    <artifactId>lnclink</artifactId>
    <version>1.1.0</version>
    <relativePath>../..</relativePath>
  </parent>

  <artifactId>lnclink-acceptance</artifactId>
  <name>LncLink acceptance tests</name>
  <description>Tests on real data. Those tagged "accuracy" are slow and run with -Paccuracy.</description>

  <properties>
    <excludedGroups>accuracy</excludedGroups>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.lnclink</groupId>
      <artifactId>lnclink-core</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.lnclink</groupId>
      <artifactId>lnclink-core</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.12</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>accuracy</id>
      <properties>
        <excludedGroups/>
      </properties>
    </profile>
  </profiles>
</project>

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

  <artifactId>lnclink-zip</artifactId>
  <packaging>pom</packaging>
  <name>LncLink command line zip</name>
  <description>The command line for this platform, with its libraries, docs and licences.</description>

  <dependencies>
    <dependency>
      <groupId>org.lnclink</groupId><artifactId>lnclink-cli</artifactId><version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.lnclink</groupId><artifactId>lnclink-licences</artifactId><version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <executions>
          <execution>
            <phase>verify</phase>
            <goals><goal>single</goal></goals>
            <configuration>
              <descriptors><descriptor>zip.xml</descriptor></descriptors>
              <outputDirectory>${project.basedir}/../cli/target</outputDirectory>
              <finalName>lnclink-${project.version}-${native.platform}</finalName>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
              <recompressZippedFiles>false</recompressZippedFiles>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.lnclink</groupId>
    <artifactId>lnclink</artifactId>
    <version>1.1.0</version>
    <relativePath>..</relativePath>
  </parent>

  <artifactId>lnclink-update-site</artifactId>
  <packaging>pom</packaging>
  <name>LncLink update site</name>
  <description>The zipped p2 repositories that users install from.</description>

  <properties>
    <bundles>${project.build.directory}/bundles</bundles>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.lnclink</groupId><artifactId>lnclink-feature</artifactId><version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.lnclink</groupId><artifactId>lnclink-nodes</artifactId><version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.lnclink</groupId><artifactId>lnclink-natives</artifactId><version>${project.version}</version>
      <classifier>linux-x86_64</classifier>
    </dependency>
    <dependency>
      <groupId>org.lnclink</groupId><artifactId>lnclink-natives</artifactId><version>${project.version}</version>
      <classifier>windows-x86_64</classifier>
    </dependency>
    <dependency>
      <groupId>org.lnclink</groupId><artifactId>lnclink-natives</artifactId><version>${project.version}</version>
      <classifier>macosx-x86_64</classifier>
    </dependency>
    <dependency>
      <groupId>org.lnclink</groupId><artifactId>lnclink-natives</artifactId><version>${project.version}</version>
      <classifier>macosx-arm64</classifier>
    </dependency>
    <!-- The step that writes the zips. -->
    <dependency>
      <groupId>org.lnclink</groupId><artifactId>lnclink-natives</artifactId><version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <!-- The publisher keeps a file that it finds under the same name and version. -->
        <artifactId>maven-clean-plugin</artifactId>
        <version>3.4.0</version>
        <executions>
          <execution>
            <id>start-afresh</id>
            <phase>prepare-package</phase>
            <goals><goal>clean</goal></goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>features</id>
            <phase>package</phase>
            <goals><goal>copy-dependencies</goal></goals>
            <configuration>
              <includeArtifactIds>lnclink-feature</includeArtifactIds>
              <outputDirectory>${bundles}/features</outputDirectory>
            </configuration>
          </execution>
          <execution>
            <id>plugins</id>
            <phase>package</phase>
            <goals><goal>copy-dependencies</goal></goals>
            <configuration>
              <includeArtifactIds>lnclink-nodes,lnclink-natives</includeArtifactIds>
              <includeScope>runtime</includeScope>
              <outputDirectory>${bundles}/plugins</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <!-- Publishing resolves nothing, so KNIME need not be there. Tycho 3 needs a newer Maven. -->
        <groupId>org.eclipse.tycho.extras</groupId>
        <artifactId>tycho-p2-extras-plugin</artifactId>
        <version>2.7.5</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals><goal>publish-features-and-bundles</goal></goals>
            <configuration>
              <sourceLocation>${bundles}</sourceLocation>
              <additionalArgs>-metadataRepositoryName LncLink -artifactRepositoryName LncLink</additionalArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.5.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals><goal>exec</goal></goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <classpathScope>compile</classpathScope>
              <arguments>
                <argument>-classpath</argument>
                <classpath/>
                <argument>org.lnclink.natives.Sites</argument>
                <argument>${project.build.directory}/repository</argument>
                <argument>${project.build.directory}/${project.build.finalName}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>

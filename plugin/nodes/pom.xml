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

  <artifactId>lnclink-nodes</artifactId>
  <name>LncLink nodes</name>
  <description>The OSGi bundle: nodes and port objects, with core and its libraries inside.</description>

  <properties>
    <dialogs>${project.build.directory}/generated-sources/dialogs</dialogs>
    <!-- These jars hold every platform's binaries, which belong in the fragments. -->
    <with.natives>xgboost4j_2.12,lightgbm4j</with.natives>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.lnclink</groupId>
      <artifactId>lnclink-core</artifactId>
      <version>${project.version}</version>
      <!-- KNIME's own Excel Reader opens workbooks. -->
      <exclusions>
        <exclusion><groupId>org.apache.poi</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.12</version>
    </dependency>
    <dependency>
      <groupId>org.lnclink</groupId>
      <artifactId>lnclink-knime-api</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.lnclink</groupId>
      <artifactId>lnclink-cli</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.eclipse.jdt</groupId>
      <artifactId>ecj</artifactId>
      <version>3.37.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>org.lnclink.nodes_${project.version}</finalName>
    <resources>
      <resource><directory>src/main/resources</directory></resource>
      <resource>
        <directory>src/main/java</directory>
        <includes><include>**/icon.png</include></includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.5.0</version>
        <executions>
          <execution>
            <id>generate-dialogs</id>
            <phase>generate-sources</phase>
            <goals><goal>exec</goal></goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <arguments>
                <argument>-classpath</argument>
                <classpath/>
                <argument>${project.basedir}/src/build/java/DialogGenerator.java</argument>
                <argument>${dialogs}</argument>
              </arguments>
              <sourceRoot>${dialogs}</sourceRoot>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>libraries</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>copy-dependencies</goal>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <excludeClassifiers>${native.platform}</excludeClassifiers>
              <excludeArtifactIds>${with.natives}</excludeArtifactIds>
              <outputDirectory>${project.build.outputDirectory}/lib</outputDirectory>
              <overWriteReleases>true</overWriteReleases>
              <prefix>lib</prefix>
              <fileSeparator>/</fileSeparator>
              <pathSeparator>,</pathSeparator>
              <outputProperty>libraries</outputProperty>
              <silent>true</silent>
            </configuration>
          </execution>
          <execution>
            <id>libraries-without-natives</id>
            <phase>prepare-package</phase>
            <goals><goal>unpack-dependencies</goal></goals>
            <configuration>
              <includeArtifactIds>${with.natives}</includeArtifactIds>
              <includes>**/*.class,*.properties</includes>
              <outputDirectory>${project.build.outputDirectory}</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <addMavenDescriptor>false</addMavenDescriptor>
            <recompressAddedZips>false</recompressAddedZips>
            <manifestEntries>
              <Bundle-ManifestVersion>2</Bundle-ManifestVersion>
              <Bundle-Name>LncLink nodes</Bundle-Name>
              <Bundle-SymbolicName>org.lnclink.nodes;singleton:=true</Bundle-SymbolicName>
              <Bundle-Version>${project.version}</Bundle-Version>
              <Bundle-Vendor>LncLink</Bundle-Vendor>
              <Bundle-RequiredExecutionEnvironment>JavaSE-17</Bundle-RequiredExecutionEnvironment>
              <Bundle-ClassPath>.,${libraries}</Bundle-ClassPath>
              <Eclipse-BundleShape>dir</Eclipse-BundleShape>
              <!-- org.knime.core.node is split across bundles, so Import-Package would fail. -->
              <Require-Bundle>org.knime.core;bundle-version="[5.8.0,6.0.0)",org.knime.core.ui;bundle-version="[5.8.0,6.0.0)"</Require-Bundle>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>

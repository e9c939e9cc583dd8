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

  <artifactId>lnclink-natives</artifactId>
  <name>LncLink native libraries</name>
  <description>One OSGi fragment a platform, with the native libraries that the nodes load.</description>

  <dependencies>
    <!-- Brings the versions of XGBoost, LightGBM and Commons Compress that core uses. -->
    <dependency>
      <groupId>org.lnclink</groupId>
      <artifactId>lnclink-core</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>

    <dependency>
      <groupId>org.nd4j</groupId><artifactId>nd4j-native</artifactId><version>${nd4j.version}</version>
      <classifier>linux-x86_64</classifier>
      <scope>provided</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId><artifactId>openblas</artifactId><version>${openblas.linux.version}</version>
      <classifier>linux-x86_64</classifier>
      <scope>provided</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId><artifactId>javacpp</artifactId><version>${javacpp.version}</version>
      <classifier>linux-x86_64</classifier>
      <scope>provided</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>

    <dependency>
      <groupId>org.nd4j</groupId><artifactId>nd4j-native</artifactId><version>${nd4j.version}</version>
      <classifier>windows-x86_64</classifier>
      <scope>provided</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId><artifactId>openblas</artifactId><version>${openblas.version}</version>
      <classifier>windows-x86_64</classifier>
      <scope>provided</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId><artifactId>javacpp</artifactId><version>${javacpp.version}</version>
      <classifier>windows-x86_64</classifier>
      <scope>provided</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>

    <dependency>
      <groupId>org.nd4j</groupId><artifactId>nd4j-native</artifactId><version>${nd4j.version}</version>
      <classifier>macosx-x86_64</classifier>
      <scope>provided</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId><artifactId>openblas</artifactId><version>${openblas.version}</version>
      <classifier>macosx-x86_64</classifier>
      <scope>provided</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId><artifactId>javacpp</artifactId><version>${javacpp.version}</version>
      <classifier>macosx-x86_64</classifier>
      <scope>provided</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>

    <dependency>
      <groupId>org.nd4j</groupId><artifactId>nd4j-native</artifactId><version>${nd4j.version}</version>
      <classifier>macosx-arm64</classifier>
      <scope>provided</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId><artifactId>openblas</artifactId><version>${openblas.version}</version>
      <classifier>macosx-arm64</classifier>
      <scope>provided</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId><artifactId>javacpp</artifactId><version>${javacpp.version}</version>
      <classifier>macosx-arm64</classifier>
      <scope>provided</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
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
              <classpathScope>test</classpathScope>
              <arguments>
                <argument>-classpath</argument>
                <classpath/>
                <argument>org.lnclink.natives.Fragments</argument>
                <argument>${project.version}</argument>
                <argument>${project.build.directory}</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <version>3.6.0</version>
        <executions>
          <execution>
            <goals><goal>attach-artifact</goal></goals>
            <configuration>
              <artifacts>
                <artifact><file>${project.build.directory}/linux-x86_64.jar</file><classifier>linux-x86_64</classifier></artifact>
                <artifact><file>${project.build.directory}/windows-x86_64.jar</file><classifier>windows-x86_64</classifier></artifact>
                <artifact><file>${project.build.directory}/macosx-x86_64.jar</file><classifier>macosx-x86_64</classifier></artifact>
                <artifact><file>${project.build.directory}/macosx-arm64.jar</file><classifier>macosx-arm64</classifier></artifact>
              </artifacts>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>

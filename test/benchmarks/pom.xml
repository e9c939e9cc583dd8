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

  <artifactId>lnclink-benchmarks</artifactId>
  <name>LncLink benchmarks</name>
  <description>Timings and the papers' experiments. The build checks them and runs neither.</description>

  <dependencies>
    <dependency>
      <groupId>org.lnclink</groupId>
      <artifactId>lnclink-cli</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>

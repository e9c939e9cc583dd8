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

  <artifactId>lnclink-knime-api</artifactId>
  <name>LncLink declarations of the KNIME API</name>
  <description>
    The signatures that the nodes call, so that they compile without KNIME. Never shipped. Declare
    only what is called, with exact return types and no compile-time constants. DeclarationsTest in
    plugin/nodes checks them against the installation in KNIME_HOME.
  </description>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>zip</id>
  <formats><format>zip</format></formats>
  <baseDirectory>lnclink-${project.version}</baseDirectory>
  <files>
    <file><source>../../lnclink</source><fileMode>0755</fileMode></file>
    <file><source>../../lnclink.cmd</source></file>
    <file><source>../../LICENSE</source></file>
    <file><source>../../README.md</source></file>
    <file><source>${project.build.directory}/lnclink-cli.jar</source></file>
  </files>
  <fileSets>
    <fileSet><directory>../../docs</directory><outputDirectory>docs</outputDirectory></fileSet>
  </fileSets>
  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
    </dependencySet>
  </dependencySets>
</assembly>

<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>bin</id>
  <formats>
    <format>tar.gz</format>
  </formats>
  <files>
    <file>
      <source>bin/flipbatch</source>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </file>
    <file>
      <source>${project.build.directory}/flipbatch.jar</source>
      <outputDirectory>lib</outputDirectory>
    </file>
    <file>
      <source>${project.build.directory}/flipbatch-completion.bash</source>
      <outputDirectory>completion</outputDirectory>
      <destName>flipbatch.bash</destName>
    </file>
  </files>
  <fileSets>
    <fileSet>
      <!-- Files by name, so that a user's own data in input/ or config/ is never packed. -->
      <includes>
        <include>README.md</include>
        <include>CHANGELOG.md</include>
        <include>docs/**</include>
        <include>config/flipbatch.conf</include>
        <include>config/logback.example.xml</include>
        <include>input/levels.jsonl</include>
        <include>input/puzzles.csv</include>
        <include>input/puzzles.txt</include>
      </includes>
    </fileSet>
  </fileSets>
</assembly>

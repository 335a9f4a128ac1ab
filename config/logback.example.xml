<!--
  An example of a Logback file that changes what flipbatch logs to standard error.
  To use it, set FLIPBATCH_OPTS=-Dlogback.configurationFile=config/logback.example.xml

  In a pattern, %X{run} is the time at which the run started, and %X{input} is the input file that is being solved.
  A Logback file never changes what flipbatch writes to flipbatch.log in the output folder.
-->
<configuration>
  <appender name="STDERR" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <charset>UTF-8</charset>
      <pattern>%date %-5level [run=%X{run} input=%X{input}] %message%n</pattern>
    </encoder>
  </appender>
  <root level="INFO">
    <appender-ref ref="STDERR"/>
  </root>
</configuration>

<!-- To replace the logging on standard error, name a file like this: FLIPBATCH_OPTS=-Dlogback.configurationFile=FILE -->
<!-- In a pattern, %X{run} is the time at which the run started, and %X{input} is the input that is being solved. -->
<!-- Nothing in this file changes what flipbatch.log contains. -->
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

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>crossword</groupId>
    <artifactId>crossword-parent</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>crossword-client</artifactId>
  <description>The console client.</description>

  <dependencies>
    <dependency>
      <groupId>crossword</groupId>
      <artifactId>crossword-protocol</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>crossword</groupId>
      <artifactId>crossword-runtime</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.netty</groupId>
      <artifactId>netty-all</artifactId>
      <exclusions>
        <exclusion>
          <!-- 12 MB of native code for a transport that is not used here. -->
          <groupId>io.netty</groupId>
          <artifactId>netty-codec-native-quic</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline-reader</artifactId>
      <version>4.6.0</version>
    </dependency>
    <dependency>
      <groupId>org.jline</groupId>
      <artifactId>jline-terminal-jni</artifactId>
      <version>4.6.0</version>
    </dependency>
    <dependency>
      <groupId>crossword</groupId>
      <artifactId>crossword-protocol</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>

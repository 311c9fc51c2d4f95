<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>crossword</groupId>
    <artifactId>crossword-parent</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>crossword-server</artifactId>
  <description>The crossword server: rules, rooms, the pipeline and the player's page.</description>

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
      <groupId>crossword</groupId>
      <artifactId>crossword-puzzle</artifactId>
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
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>org.xerial</groupId>
      <artifactId>sqlite-jdbc</artifactId>
    </dependency>
    <dependency>
      <groupId>crossword</groupId>
      <artifactId>crossword-protocol</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>crossword</groupId>
      <artifactId>crossword-puzzle</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <!-- Other modules' tests use the helpers in this one's. -->
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>test-jar</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>kinora</groupId>
    <artifactId>kinora-web</artifactId>
    <version>0.2.0</version>
  </parent>
  <artifactId>kinora-web-tests</artifactId>
  <description>Builds games for the browser, and plays them in Chromium.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <test.jvm>-Xss16m -XX:+UseParallelGC --enable-native-access=ALL-UNNAMED</test.jvm>
  </properties>

  <dependencies>
    <dependency>
      <groupId>kinora</groupId>
      <artifactId>kinora-web-compiler</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>kinora</groupId>
      <artifactId>kinora-examples</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>kinora</groupId>
      <artifactId>kinora-services-http</artifactId>
      <scope>test</scope>
    </dependency>
    <!-- For the tests of engine.assets, which write files for these. -->
    <dependency>
      <groupId>com.github.luben</groupId>
      <artifactId>zstd-jni</artifactId>
      <version>${zstd.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.microsoft.playwright</groupId>
      <artifactId>playwright</artifactId>
      <version>1.64.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <forkedProcessTimeoutInSeconds>2700</forkedProcessTimeoutInSeconds>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>

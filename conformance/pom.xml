<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>kinora</groupId>
    <artifactId>kinora</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>kinora-conformance</artifactId>
  <description>The tests that every backend passes, and the tests of the packaged engine.</description>

  <dependencies>
    <dependency>
      <groupId>kinora</groupId>
      <artifactId>kinora-examples</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>kinora</groupId>
      <artifactId>kinora-backend-software</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>kinora</groupId>
      <artifactId>kinora-backend-vulkan</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>kinora</groupId>
      <artifactId>kinora-backend-opengl</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>kinora</groupId>
      <artifactId>kinora-engine-ecs</artifactId>
      <scope>test</scope>
    </dependency>
    <!-- Built first, but kept off the class path, where it would attach itself to every game. -->
    <dependency>
      <groupId>kinora</groupId>
      <artifactId>kinora-engine-debug</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.4.1</version>
      <scope>test</scope>
    </dependency>
    <!-- ArchUnit logs through SLF4J, which warns when it finds no logger. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.17</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <properties>
    <!-- These tests spend much of their time waiting, each on its own processes and X server. -->
    <forkCount>2</forkCount>
    <maven.install.skip>true</maven.install.skip>
    <test.jvm>--enable-native-access=ALL-UNNAMED</test.jvm>
  </properties>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>wine</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <executions>
              <execution>
                <phase>pre-integration-test</phase>
                <goals>
                  <goal>copy</goal>
                </goals>
                <configuration>
                  <artifactItems>
                    <artifactItem>
                      <groupId>org.lwjgl</groupId>
                      <artifactId>lwjgl</artifactId>
                      <version>${lwjgl.version}</version>
                      <classifier>natives-windows</classifier>
                    </artifactItem>
                    <artifactItem>
                      <groupId>org.lwjgl</groupId>
                      <artifactId>lwjgl-glfw</artifactId>
                      <version>${lwjgl.version}</version>
                      <classifier>natives-windows</classifier>
                    </artifactItem>
                    <artifactItem>
                      <groupId>org.lwjgl</groupId>
                      <artifactId>lwjgl-vma</artifactId>
                      <version>${lwjgl.version}</version>
                      <classifier>natives-windows</classifier>
                    </artifactItem>
                    <artifactItem>
                      <groupId>org.lwjgl</groupId>
                      <artifactId>lwjgl-opengl</artifactId>
                      <version>${lwjgl.version}</version>
                      <classifier>natives-windows</classifier>
                    </artifactItem>
                  </artifactItems>
                  <outputDirectory>${project.build.directory}/windows</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>

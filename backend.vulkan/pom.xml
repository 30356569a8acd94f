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

  <artifactId>kinora-backend-vulkan</artifactId>
  <description>The backend that draws with Vulkan.</description>

  <dependencies>
    <dependency>
      <groupId>kinora</groupId>
      <artifactId>kinora-backend-glfw</artifactId>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-vma</artifactId>
      <version>${lwjgl.version}</version>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-vma</artifactId>
      <version>${lwjgl.version}</version>
      <classifier>${lwjgl.natives}</classifier>
    </dependency>
    <dependency>
      <groupId>org.lwjgl</groupId>
      <artifactId>lwjgl-vulkan</artifactId>
      <version>${lwjgl.version}</version>
    </dependency>
  </dependencies>

  <properties>
    <test.jvm>--enable-native-access=ALL-UNNAMED -Dkinora.vulkan.validate=true</test.jvm>
  </properties>

  <build>
    <plugins>
      <!-- GLSL to SPIR-V, when a shader has changed. Only this plugin has shaderc on its path. -->
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <id>shaders</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target xmlns:unless="ant:unless">
                <property name="spirv" location="${project.build.outputDirectory}/kinora/backend/vulkan/internal/pipeline" relative="true"/>
                <property name="stamp" location="${project.build.directory}/shaders.done" relative="true"/>
                <uptodate property="current" targetfile="${stamp}">
                  <srcfiles dir="${project.basedir}/src/build"/>
                  <srcfiles dir="${project.basedir}/../backend.gpu/src/main" includes="**/shader/*"/>
                </uptodate>
                <!-- Relative paths, since java.exe reads its arguments in the system's code page. -->
                <property name="checkout" location=".."/>
                <pathconvert property="libraries">
                  <path refid="maven.plugin.classpath"/>
                  <path refid="maven.compile.classpath"/>
                  <map from="${checkout}${file.separator}" to="../"/>
                </pathconvert>
                <java unless:set="current" sourcefile="src/build/CompileShaders.java" dir="${basedir}"
                      fork="true" failonerror="true">
                  <jvmarg value="--class-path=${libraries}"/>
                  <jvmarg value="--enable-native-access=ALL-UNNAMED"/>
                  <jvmarg value="-XX:TieredStopAtLevel=1"/>
                  <arg value="src/build"/>
                  <arg value="${spirv}"/>
                  <arg value="${stamp}"/>
                </java>
              </target>
            </configuration>
          </execution>
        </executions>
        <dependencies>
          <dependency>
            <groupId>org.lwjgl</groupId>
            <artifactId>lwjgl</artifactId>
            <version>${lwjgl.version}</version>
          </dependency>
          <dependency>
            <groupId>org.lwjgl</groupId>
            <artifactId>lwjgl</artifactId>
            <version>${lwjgl.version}</version>
            <classifier>${lwjgl.natives}</classifier>
          </dependency>
          <dependency>
            <groupId>org.lwjgl</groupId>
            <artifactId>lwjgl-shaderc</artifactId>
            <version>${lwjgl.version}</version>
          </dependency>
          <dependency>
            <groupId>org.lwjgl</groupId>
            <artifactId>lwjgl-shaderc</artifactId>
            <version>${lwjgl.version}</version>
            <classifier>${lwjgl.natives}</classifier>
          </dependency>
        </dependencies>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- MoltenVK, since macOS has no Vulkan driver of its own. -->
    <profile>
      <id>moltenvk</id>
      <activation>
        <os>
          <family>mac</family>
        </os>
      </activation>
      <dependencies>
        <dependency>
          <groupId>org.lwjgl</groupId>
          <artifactId>lwjgl-vulkan</artifactId>
          <version>${lwjgl.version}</version>
          <classifier>${lwjgl.natives}</classifier>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>

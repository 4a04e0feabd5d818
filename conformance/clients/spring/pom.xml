<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>keywright</groupId>
  <artifactId>spring-data-check</artifactId>
  <version>1</version>
  <description>The class path of SpringDataCheck.java. It is no module of the build.</description>

  <dependencies>
    <dependency>
      <groupId>org.springframework.data</groupId>
      <artifactId>spring-data-cassandra</artifactId>
      <version>4.5.13</version>
    </dependency>
  </dependencies>
</project>

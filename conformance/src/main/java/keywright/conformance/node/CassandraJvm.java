package keywright.conformance.node;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What any process that runs Cassandra's code needs: its class path, its flags, and a folder with its configuration. */
final class CassandraJvm {
    private static final List<String> OPENED_PACKAGES = List.of(
            "java.base/java.io",
            "java.base/java.lang",
            "java.base/java.lang.reflect",
            "java.base/java.math",
            "java.base/java.net",
            "java.base/java.nio",
            "java.base/java.util",
            "java.base/java.util.concurrent",
            "java.base/java.util.concurrent.atomic",
            "java.base/jdk.internal.loader",
            "java.base/jdk.internal.math",
            "java.base/jdk.internal.misc",
            "java.base/jdk.internal.module",
            "java.base/jdk.internal.ref",
            "java.base/jdk.internal.reflect",
            "java.base/jdk.internal.util.jar",
            "java.base/sun.nio.ch",
            "java.management/com.sun.jmx.remote.security",
            "java.management.rmi/com.sun.jmx.remote.internal.rmi",
            "java.rmi/sun.rmi.registry",
            "java.rmi/sun.rmi.server",
            "jdk.management/com.sun.management.internal");

    private CassandraJvm() {}

    static void configure(Path folder) throws IOException {
        for (String name : List.of("cassandra.yaml", "logback.xml")) {
            try (InputStream content = requireNonNull(CassandraJvm.class.getResourceAsStream(name))) {
                Files.copy(content, folder.resolve(name));
            }
        }
    }

    /** All of the command line but the main class. */
    static List<String> command(Path folder) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        OPENED_PACKAGES.forEach(name -> command.add("--add-opens=" + name + "=ALL-UNNAMED"));
        command.addAll(List.of(
                "-Dcassandra.config=" + folder.resolve("cassandra.yaml").toUri(),
                "-Dcassandra.storagedir=" + folder,
                "-Dcassandra.logdir=" + folder,
                "-Dlogback.configurationFile=" + folder.resolve("logback.xml"),
                "-Djava.net.preferIPv4Stack=true",
                "-Dfile.encoding=UTF-8",
                "-Duser.timezone=UTC",
                "-cp",
                libraries() + File.separator + "*"));
        return command;
    }

    static Path jar(String pattern) throws IOException {
        try (DirectoryStream<Path> jars = Files.newDirectoryStream(libraries(), pattern)) {
            return jars.iterator().next();
        }
    }

    private static Path libraries() {
        return Path.of(System.getProperty("cassandra.lib", "target/cassandra")).toAbsolutePath();
    }
}

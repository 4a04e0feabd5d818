package keywright.conformance.node;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledIf;

/** Marks a test that runs real Cassandra. Maven runs it only with the profile {@code nodes}. */
@Target({ElementType.TYPE, ElementType.METHOD})
@Retention(RetentionPolicy.RUNTIME)
@Tag("node")
@EnabledIf(
        value = "keywright.conformance.node.CassandraNode#isAvailable",
        disabledReason = "Cassandra 5.0 runs only on JDK 17")
public @interface OnCassandra {}

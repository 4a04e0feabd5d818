package keywright.app.editor;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import keywright.engine.execute.Outcome;
import keywright.engine.plan.Plan;
import keywright.language.cql.ParsedStatement;
import keywright.language.expression.Marker;
import keywright.language.types.Identifier;
import keywright.network.cluster.LiveSession;
import keywright.network.cluster.Reply;
import keywright.storage.Bytes;
import keywright.workspace.Console;
import org.jspecify.annotations.Nullable;

/** Where a script's statements run: the embedded engine, or a cluster. It is used in the background. */
interface ExecutionTarget {
    /** The name of its connection; empty for the embedded engine. */
    Optional<String> cluster();

    @Nullable
    Identifier keyspace();

    void use(@Nullable Identifier keyspace);

    /** The values that a statement needs, given its plan in the design. None if it is refused whatever they are. */
    List<Marker> markers(String cql, Plan designed);

    /** Runs a statement, unless it needs the user's consent and that has not been given. */
    Reply execute(ParsedStatement parsed, String cql, Map<Integer, @Nullable Bytes> values, boolean agreed);

    /** The engine of the open project. */
    record Embedded(Console console) implements ExecutionTarget {
        @Override
        public Optional<String> cluster() {
            return Optional.empty();
        }

        @Override
        public @Nullable Identifier keyspace() {
            return console.keyspace();
        }

        @Override
        public void use(@Nullable Identifier keyspace) {
            console.use(keyspace);
        }

        @Override
        public List<Marker> markers(String cql, Plan designed) {
            return designed.markers();
        }

        @Override
        public Reply execute(ParsedStatement parsed, String cql, Map<Integer, @Nullable Bytes> values, boolean agreed) {
            Outcome outcome = parsed instanceof ParsedStatement.Valid valid
                            && !valid.markers().isEmpty()
                    ? console.execute(valid.statement(), values)
                    : console.execute(parsed);
            return new Reply.Answer(outcome, null);
        }
    }

    /** A real cluster, whose schema need not be the design's. */
    record Live(LiveSession session) implements ExecutionTarget {
        @Override
        public Optional<String> cluster() {
            return Optional.of(session.connection().name());
        }

        @Override
        public @Nullable Identifier keyspace() {
            return session.keyspace();
        }

        @Override
        public void use(@Nullable Identifier keyspace) {
            session.use(keyspace);
        }

        @Override
        public List<Marker> markers(String cql, Plan designed) {
            return session.markers(cql);
        }

        @Override
        public Reply execute(ParsedStatement parsed, String cql, Map<Integer, @Nullable Bytes> values, boolean agreed) {
            return session.execute(cql, values, agreed);
        }
    }
}

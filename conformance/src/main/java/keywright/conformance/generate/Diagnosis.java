package keywright.conformance.generate;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import keywright.conformance.database.Answer;
import keywright.conformance.database.EmbeddedEngine;
import keywright.conformance.database.Request;
import keywright.conformance.node.CassandraNode;
import keywright.conformance.script.Disagreement;
import keywright.conformance.script.Script;
import keywright.conformance.script.ScriptStep;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a disagreement is a {@link KnownDifference}. Mostly that takes an experiment. For a read, the episode is run
 * again and must disagree again, and then once more without the suspected cause, when the two must agree exactly.
 */
public final class Diagnosis implements AutoCloseable {
    private static final Pattern MALFORMED = Pattern.compile(
            "0x\\p{XDigit}{4,} \\(\\d+ bytes\\) is not a value of type tinyint\\."
                    + "|0x\\p{XDigit}{2,6} \\([123] bytes?\\) is not a value of type frozen<tuple<.+>>\\."
                    + "|A value of type tinyint cannot be empty\\.|A single value cannot stand for the .+ in a tuple\\.");
    private static final Pattern CONDITIONS = Pattern.compile(" IF .+ AND ");
    private static final int REPEATS = 50;
    private static final Pattern TABLE = Pattern.compile(" FROM (\\w+)");

    private final CassandraNode node;
    private @Nullable CassandraNode uncachedNode;

    public Diagnosis(CassandraNode node) {
        this.node = node;
    }

    public Optional<KnownDifference> of(Script episode, Disagreement found) throws IOException, InterruptedException {
        if (found.answer() instanceof Answer.Refused refusal
                && !found.step().isRefusal()
                && MALFORMED.matcher(refusal.remark()).matches()) {
            return Optional.of(KnownDifference.MALFORMED_LITERAL);
        }
        StatementHistory history = StatementHistory.before(found.step(), episode);
        if (isRefusedByChance(found, history)) {
            return Optional.of(KnownDifference.CONDITION_ORDER);
        }
        Request read = found.step().request();
        Matcher table = TABLE.matcher(read.cql());
        if (!read.isQuery() || !table.find()) {
            return Optional.empty();
        }
        return ofRead(read, table.group(1), history.of(table.group(1)));
    }

    /** Whether the node, asked again and again, gives both its own answer and Keywright's, one of them a refusal. */
    private boolean isRefusedByChance(Disagreement found, StatementHistory history) {
        Request write = found.step().request();
        boolean oneRefuses = found.step().isRefusal() != (found.answer() instanceof Answer.Refused);
        if (!oneRefuses || !CONDITIONS.matcher(write.cql()).find()) {
            return false;
        }
        List<Request> repeated = history.then(Collections.nCopies(REPEATS, write));
        List<ScriptStep> steps = DifferentialRun.record(repeated, node).steps();
        Set<List<String>> answers = steps.subList(steps.size() - REPEATS, steps.size()).stream()
                .map(ScriptStep::recorded)
                .collect(toSet());
        return answers.equals(Set.of(found.step().recorded(), found.answer().lines()));
    }

    private Optional<KnownDifference> ofRead(Request read, String table, StatementHistory history)
            throws IOException, InterruptedException {
        if (DifferentialRun.agreesOn(read, history.requests(), node)) {
            return Optional.empty();
        }
        if (agreesWithViewRebuilt(read, table, history)) {
            return Optional.of(KnownDifference.STALE_VIEW);
        }
        if (agreesWithIndexesBuiltLast(read, table, history)) {
            return Optional.of(KnownDifference.STALE_INDEX);
        }
        if (!history.matching("CREATE TABLE " + table + " .* counter\\b.*").isEmpty()
                && CassandraNode.canStartOwn()
                && DifferentialRun.agreesOn(read, history.requests(), uncachedNode())) {
            return Optional.of(KnownDifference.COUNTER_CACHE);
        }
        if (!history.matching("ALTER TABLE .*").isEmpty() && agreesWithAllColumnsNamed(read, table, history)) {
            return Optional.of(KnownDifference.EXPIRED_INSERT);
        }
        return Optional.empty();
    }

    private boolean agreesWithViewRebuilt(Request read, String view, StatementHistory history) {
        List<Request> creations = history.matching("CREATE MATERIALIZED VIEW " + view + " .*");
        if (creations.isEmpty()) {
            return false;
        }
        List<Request> rebuilding = List.of(Request.of("DROP MATERIALIZED VIEW " + view), creations.get(0));
        return DifferentialRun.agreesOn(read, history.then(rebuilding), node);
    }

    /** A static list or map has one index entry for each value, which goes when any element with that value does. */
    private boolean agreesWithIndexesBuiltLast(Request read, String table, StatementHistory history) {
        List<Request> legacy = history.matching("CREATE INDEX (\\w+ )?ON " + table + " \\(.*\\)");
        boolean hasStaticValues = !history.matching("CREATE TABLE " + table + " .* (list|map)<.*> STATIC.*")
                .isEmpty();
        return hasStaticValues
                && read.cql().contains(" CONTAINS ")
                && !legacy.isEmpty()
                && DifferentialRun.agreesOn(read, history.without(legacy).then(legacy), node);
    }

    /** That Keywright's own rows change with the columns named shows that this very read meets such a row. */
    private boolean agreesWithAllColumnsNamed(Request read, String table, StatementHistory history) {
        EmbeddedEngine keywright = new EmbeddedEngine();
        history.requests().forEach(keywright::execute);
        StringBuilder columns = new StringBuilder();
        for (String name :
                rows(keywright.execute(Request.of("SELECT column_name FROM system_schema.columns WHERE table_name = '"
                        + table + "' AND kind = 'regular' ALLOW FILTERING")))) {
            columns.append(", ").append(name.replace("'", ""));
        }
        Request wider = read.withCql(read.cql().replaceFirst(" FROM ", columns + " FROM "));
        return !areExtended(rows(keywright.execute(read)), rows(keywright.execute(wider)))
                && !rows(keywright.execute(wider)).isEmpty()
                && DifferentialRun.agreesOn(wider, history.requests(), node);
    }

    private static List<String> rows(Answer answer) {
        return answer instanceof Answer.Rows result ? result.rows() : List.of();
    }

    /** Whether the wider rows are the narrow ones with more columns, which for JSON come before its end. */
    private static boolean areExtended(List<String> narrow, List<String> wider) {
        return narrow.size() == wider.size()
                && IntStream.range(0, narrow.size())
                        .allMatch(
                                row -> wider.get(row).startsWith(narrow.get(row).replaceFirst("}'$", "")));
    }

    private CassandraNode uncachedNode() throws IOException, InterruptedException {
        if (uncachedNode == null) {
            uncachedNode = CassandraNode.startOwn("counter_cache_size: 0MiB\n");
        }
        return uncachedNode;
    }

    @Override
    public void close() {
        if (uncachedNode != null) {
            uncachedNode.close();
        }
    }
}

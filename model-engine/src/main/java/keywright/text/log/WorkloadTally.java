package keywright.text.log;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import keywright.engine.plan.ComparedValues;
import keywright.engine.plan.PartitionKeyRestrictions;
import keywright.engine.plan.Plan;
import keywright.engine.plan.ReadPlan;
import keywright.engine.plan.WritePlan;
import keywright.language.cql.tree.Batch;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.Refusal;
import keywright.language.expression.Bindings;
import keywright.language.expression.CompiledTerm;
import keywright.language.expression.function.FunctionContext;
import keywright.language.schema.Column;
import keywright.language.schema.Schema;
import keywright.language.schema.Table;
import keywright.language.schema.TableId;
import keywright.language.types.Identifier;
import keywright.storage.Bytes;
import keywright.text.importer.ImportedSchema;
import keywright.text.shape.StatementShape;
import org.jspecify.annotations.Nullable;

/** Adds up the requests of some logs, by their shapes. */
final class WorkloadTally {
    private static final int MOST_QUERIES = 2_000;
    private static final int MOST_LISTED = 20;
    private static final Duration SHORTEST_RATED = Duration.ofSeconds(1);

    private final LoggedStatements statements;
    private final FunctionContext functions = new FunctionContext(InstantSource.fixed(Instant.EPOCH));
    private final Map<String, ShapeTally> shapes = new TreeMap<>();
    private final Map<TableId, Map<Identifier, CommonestKey>> written = new HashMap<>();
    private final Map<Path, LongSummaryStatistics> times = new HashMap<>();
    private final List<ImportedSchema.Unread> unread = new ArrayList<>();

    /** By the end of a sentence that says why. */
    private final Map<String, Omission> omissions = new LinkedHashMap<>();

    private record Omission(String firstPlace, long requests) {}

    WorkloadTally(Schema schema) {
        statements = new LoggedStatements(schema);
    }

    void add(Path file, LoggedRequest request) {
        List<LoggedStatements.Known> parts = new ArrayList<>();
        for (LoggedRequest.Text text : request.statements()) {
            LoggedStatements.Reading reading = statements.read(text);
            if (reading instanceof LoggedStatements.Known known) {
                parts.add(known);
            } else {
                passOver(reading, file, request);
                return;
            }
        }
        if (parts.isEmpty()) {
            return;
        }
        times.computeIfAbsent(file, absent -> new LongSummaryStatistics()).accept(request.millis());
        StatementShape shape = shapeOf(request, parts);
        if (shapes.size() == MOST_QUERIES && !shapes.containsKey(shape.key())) {
            omit("the limit of " + Amounts.count(MOST_QUERIES) + " different queries is reached", file, request);
            return;
        }
        ShapeTally tally = shapes.computeIfAbsent(shape.key(), key -> new ShapeTally(file, request.line()));
        tally.add(shape, request.millis());
        for (int part = 0; part < parts.size(); part++) {
            countKeys(parts.get(part).plan(), request.statements().get(part).values(), tally);
        }
    }

    LoggedWorkload result() {
        Duration covered = covered();
        OptionalDouble seconds = covered.compareTo(SHORTEST_RATED) < 0
                ? OptionalDouble.empty()
                : OptionalDouble.of((double) covered.toMillis() / 1000);
        Map<TableId, Map<Identifier, Double>> shares = new HashMap<>();
        written.forEach((table, columns) -> columns.forEach((column, keys) -> keys.share()
                .ifPresent(share ->
                        shares.computeIfAbsent(table, absent -> new HashMap<>()).put(column, share))));
        return new LoggedWorkload(
                shapes.values().stream().map(tally -> tally.over(seconds)).toList(),
                covered,
                shares,
                unread,
                omissions.entrySet().stream()
                        .map(omitted -> omitted.getValue().firstPlace() + ": Left out "
                                + Amounts.count(omitted.getValue().requests(), "request") + ", since "
                                + omitted.getKey() + ".")
                        .toList());
    }

    private static StatementShape shapeOf(LoggedRequest request, List<LoggedStatements.Known> parts) {
        if (request.batch() == null) {
            return parts.get(0).shape();
        }
        boolean ofCounters = request.batch() == Batch.Kind.LOGGED
                && parts.get(0).plan().tables().stream().anyMatch(Table::hasCounters);
        return StatementShape.ofBatch(
                ofCounters ? Batch.Kind.COUNTER : request.batch(),
                parts.stream().map(LoggedStatements.Known::shape).toList());
    }

    /** A parser's message would quote the statement, so none is passed on. What the node could not parse is no loss. */
    private void passOver(LoggedStatements.Reading reading, Path file, LoggedRequest request) {
        if (reading instanceof LoggedStatements.Foreign foreign && !request.failed()) {
            String reason = "the design has no table " + foreign.table();
            omit(
                    omissions.size() < MOST_LISTED || omissions.containsKey(reason)
                            ? reason
                            : "the design lacks their tables too",
                    file,
                    request);
        } else if (reading == LoggedStatements.Other.MALFORMED && !request.failed()) {
            if (unread.size() < MOST_LISTED) {
                unread.add(new ImportedSchema.Unread(
                        file.toString(), request.line(), "It is cut short, or is no CQL of Cassandra's."));
            } else {
                omit("they cannot be read either", file, request);
            }
        }
    }

    private void omit(String reason, Path file, LoggedRequest request) {
        omissions.merge(
                reason,
                new Omission(file + ":" + request.line(), 1),
                (known, next) -> new Omission(known.firstPlace(), known.requests() + 1));
    }

    private void countKeys(Plan plan, List<@Nullable Bytes> values, ShapeTally tally) {
        if (plan instanceof ReadPlan read) {
            keyOf(read.partitions(), values).ifPresent(tally::addKey);
        }
        for (WritePlan write : plan.writes()) {
            keyOf(write.partitions(), values)
                    .filter(key -> write.kind() != WritePlan.Kind.DELETE)
                    .ifPresent(key -> {
                        Map<Identifier, CommonestKey> columns =
                                written.computeIfAbsent(write.table().id(), absent -> new HashMap<>());
                        List<Column> keyColumns = write.table().partitionKey();
                        for (int place = 0; place < key.size(); place++) {
                            columns.computeIfAbsent(keyColumns.get(place).name(), absent -> new CommonestKey())
                                    .add(List.of(key.get(place)));
                        }
                    });
        }
    }

    /** Empty unless it names one partition, by values that the log has. */
    private Optional<List<Bytes>> keyOf(PartitionKeyRestrictions partitions, List<@Nullable Bytes> values) {
        boolean needsValues = partitions.key().stream()
                .anyMatch(part -> !(part.candidates() instanceof ComparedValues.Listed listed
                        && listed.values().stream().allMatch(CompiledTerm::isConstant)));
        if (partitions.count().orElse(0) != 1 || (needsValues && values.isEmpty())) {
            return Optional.empty();
        }
        Map<Integer, @Nullable Bytes> bound = new HashMap<>();
        values.forEach(value -> bound.put(bound.size(), value));
        Bindings bindings = new Bindings(bound, functions);
        try {
            return Optional.of(partitions.key().stream()
                    .map(part -> part.values(bindings).get(0).get(0))
                    .toList());
        } catch (Refusal notInTheLog) {
            return Optional.empty();
        }
    }

    /** One node's files follow each other, and those of several nodes overlap. */
    private Duration covered() {
        long millis = 0;
        long reached = Long.MIN_VALUE;
        for (LongSummaryStatistics file : times.values().stream()
                .sorted(Comparator.comparingLong(LongSummaryStatistics::getMin))
                .toList()) {
            millis += Math.max(0, file.getMax() - Math.max(reached, file.getMin()));
            reached = Math.max(reached, file.getMax());
        }
        return Duration.ofMillis(millis);
    }
}

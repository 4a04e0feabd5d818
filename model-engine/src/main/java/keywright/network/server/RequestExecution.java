package keywright.network.server;

import static java.util.Objects.requireNonNull;

import com.datastax.oss.protocol.internal.Frame;
import com.datastax.oss.protocol.internal.Message;
import com.datastax.oss.protocol.internal.request.Batch;
import com.datastax.oss.protocol.internal.request.Execute;
import com.datastax.oss.protocol.internal.request.Prepare;
import com.datastax.oss.protocol.internal.request.Query;
import com.datastax.oss.protocol.internal.request.query.QueryOptions;
import com.datastax.oss.protocol.internal.response.result.SetKeyspace;
import com.datastax.oss.protocol.internal.response.result.Void;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import keywright.analysis.findings.Finding;
import keywright.data.model.Consistency;
import keywright.engine.execute.BoundPlan;
import keywright.engine.execute.Engine;
import keywright.engine.execute.Outcome;
import keywright.engine.execute.ReadCost;
import keywright.engine.execute.RequestOptions;
import keywright.engine.execute.Session;
import keywright.engine.plan.BatchPlan;
import keywright.engine.plan.Plan;
import keywright.engine.plan.Planner;
import keywright.engine.plan.WritePlan;
import keywright.language.cql.tree.Batch.Kind;
import keywright.language.cql.tree.SchemaChange;
import keywright.language.cql.tree.Select;
import keywright.language.cql.tree.Statement;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.schema.Names;
import keywright.language.types.Identifier;
import keywright.network.server.ResultMessages.ClientColumns;
import keywright.network.server.wire.ProtocolViolation;
import keywright.storage.Bytes;
import keywright.text.shape.StatementShape;
import org.jspecify.annotations.Nullable;

/** Carries out one QUERY, PREPARE, EXECUTE or BATCH, on a worker's thread. */
@SuppressWarnings("JavaLangClash") // The protocol's library calls its empty result Void.
final class RequestExecution {
    /** By their codes in the protocol. */
    private static final List<Kind> BATCH_KINDS = List.of(Kind.LOGGED, Kind.UNLOGGED, Kind.COUNTER);

    private final ServedNode node;
    private final Engine engine;
    private final AtomicReference<@Nullable Identifier> keyspace;
    private final Frame request;
    private final ResultMessages results;
    private final Instant started;
    private final List<String> warnings = new ArrayList<>();
    private @Nullable ClientStatement statement;
    private int consistency;
    private @Nullable ReadCost cost;
    private boolean isHeldBack;

    /** @param keyspace the connection's, which USE changes */
    RequestExecution(ServedNode node, AtomicReference<@Nullable Identifier> keyspace, Frame request) {
        this.node = node;
        this.engine = node.engine();
        this.keyspace = keyspace;
        this.request = request;
        results = new ResultMessages(request.protocolVersion);
        started = engine.now();
    }

    /** Throws a {@link ProtocolViolation} if the request makes no sense. */
    Response run() {
        try {
            Message result = result(request.message);
            UUID trace = request.tracing ? RequestTraces.record(node, request.message, statement, started, cost) : null;
            return new Response(result, warnings, trace, isHeldBack);
        } catch (Refusal refusal) {
            return new Response(ErrorMessages.of(refusal.diagnostic(), statement, consistency));
        } catch (PreparedStatements.NotPrepared unknown) {
            return new Response(unknown.toMessage());
        }
    }

    private Message result(Message message) {
        if (message instanceof Query query) {
            return execute(parse(query.query, query.options.keyspace), query.options, ClientColumns.UNKNOWN);
        }
        if (message instanceof Execute execute) {
            PreparedStatements.Entry entry = node.prepared().get(execute.queryId, engine.schema());
            return execute(entry.statement(), execute.options, columnsKnown(execute, entry));
        }
        if (message instanceof Prepare prepare) {
            return prepare(parse(prepare.cqlQuery, prepare.keyspace));
        }
        return execute((Batch) message);
    }

    private ClientStatement parse(String cql, @Nullable String keyspaceOfRequest) {
        if (keyspaceOfRequest == null) {
            return ClientStatement.parse(cql, keyspace.get());
        }
        Identifier name = new Identifier(keyspaceOfRequest);
        if (engine.schema().keyspace(name).isEmpty() && !Names.isSystemKeyspace(name)) {
            throw new Refusal(ErrorCode.UNKNOWN_KEYSPACE, ErrorMessages.missingKeyspace(name), "");
        }
        return ClientStatement.parse(cql, name);
    }

    private Message prepare(ClientStatement parsed) {
        statement = parsed;
        Plan plan = plan(parsed, Optional.empty());
        return results.prepared(node.prepared().add(parsed, plan), plan);
    }

    /** A query that the schema cannot serve is learned too, since that is a finding. */
    private Plan plan(ClientStatement parsed, Optional<Consistency> level) {
        try {
            return parsed.prepared().planFor(engine.schema());
        } catch (Refusal refusal) {
            parsed.shape()
                    .ifPresent(shape -> node.log().addUnplannable(shape, parsed.tablesIn(engine.schema()), level));
            throw refusal;
        }
    }

    private ClientColumns columnsKnown(Execute execute, PreparedStatements.Entry entry) {
        if (!(entry.statement().prepared().statement() instanceof Select)) {
            return ClientColumns.UNKNOWN;
        }
        if (execute.resultMetadataId != null && !entry.resultId().equals(Bytes.wrap(execute.resultMetadataId))) {
            return ClientColumns.OUTDATED;
        }
        // In v4 a client cannot say which columns it holds, so once they have changed they are always sent.
        boolean sure = execute.resultMetadataId != null || !entry.hasChangedColumns();
        return execute.options.skipMetadata && sure ? ClientColumns.CURRENT : ClientColumns.UNKNOWN;
    }

    private Message execute(ClientStatement parsed, QueryOptions given, ClientColumns known) {
        statement = parsed;
        consistency = given.consistency;
        ConsistencyLevels levels = ConsistencyLevels.of(given.consistency, given.serialConsistency);
        Plan plan = plan(parsed, Optional.of(levels.level()));
        BoundPlan bound = given.namedValues.isEmpty()
                ? parsed.bind(given.positionalValues)
                : parsed.bind(given.namedValues, plan);
        levels.check(plan, engine.schema());
        RequestOptions options = options(given.pagingState, given.defaultTimestamp, given.nowInSeconds);
        Session session = engine.newSession();
        session.setPageSize(Math.max(0, given.pageSize));
        if (parsed.prepared().statement() instanceof SchemaChange) {
            return changeSchema(() -> session.execute(bound, options));
        }
        Outcome outcome = session.execute(bound, options);
        Message result = finish(outcome, plan, parsed.shape(), levels, options, known);
        if (parsed.prepared().statement() instanceof Statement.Use) {
            keyspace.set(session.keyspace());
            return new SetKeyspace(requireNonNull(session.keyspace()).text());
        }
        return result;
    }

    private Message changeSchema(Supplier<Outcome> change) {
        AtomicReference<Message> result = new AtomicReference<>(Void.INSTANCE);
        accept(node.changeSchema(change, event -> result.set(ResultMessages.schemaChange(event))));
        return requireNonNull(result.get());
    }

    private Message execute(Batch batch) {
        if (batch.type < 0 || batch.type >= BATCH_KINDS.size()) {
            throw new ProtocolViolation("No kind of batch has the code " + batch.type + ".");
        }
        consistency = batch.consistency;
        ConsistencyLevels levels = ConsistencyLevels.of(batch.consistency, batch.serialConsistency);
        List<BoundPlan> bound = new ArrayList<>();
        List<WritePlan> writes = new ArrayList<>();
        List<StatementShape> shapes = new ArrayList<>();
        for (Object part : batch.queriesOrIds) {
            ClientStatement write = part instanceof String cql
                    ? parse(cql, batch.keyspace)
                    : node.prepared().get((byte[]) part, engine.schema()).statement();
            writes.add(Planner.inBatch(plan(write, Optional.of(levels.level()))));
            bound.add(write.bind(batch.values.get(bound.size())));
            shapes.add(write.shape().orElseThrow());
        }
        BatchPlan plan = Planner.batch(BATCH_KINDS.get(batch.type), writes);
        levels.check(plan, engine.schema());
        RequestOptions options = options(null, batch.defaultTimestamp, batch.nowInSeconds);
        Outcome outcome = engine.newSession().executeBatch(plan.kind(), bound, options);
        return finish(
                outcome,
                plan,
                Optional.of(StatementShape.ofBatch(plan.kind(), shapes)),
                levels,
                options,
                ClientColumns.UNKNOWN);
    }

    private static RequestOptions options(@Nullable ByteBuffer pagingState, long timestamp, int nowInSeconds) {
        return new RequestOptions(
                Optional.ofNullable(pagingState)
                        .filter(ByteBuffer::hasRemaining)
                        .map(ClientStatement::bytesOf),
                timestamp == QueryOptions.NO_DEFAULT_TIMESTAMP ? OptionalLong.empty() : OptionalLong.of(timestamp),
                nowInSeconds == QueryOptions.NO_NOW_IN_SECONDS
                        ? OptionalLong.empty()
                        : OptionalLong.of(Integer.toUnsignedLong(nowInSeconds)));
    }

    private Message finish(
            Outcome outcome,
            Plan plan,
            Optional<StatementShape> shape,
            ConsistencyLevels levels,
            RequestOptions options,
            ClientColumns known) {
        List<Finding> news = shape.map(ran -> node.log()
                        .add(ran, plan, levels.level(), options.pagingState().isEmpty(), outcome))
                .orElse(List.of());
        accept(outcome);
        news.forEach(finding -> warnings.add("Keywright " + finding.severity() + ": " + finding.title() + " ["
                + finding.rule() + "]. " + finding.fullMessage()));
        if (!(outcome instanceof Outcome.Rows rows)) {
            return Void.INSTANCE;
        }
        cost = rows.cost();
        isHeldBack = options.timestamp().isPresent() && (plan instanceof WritePlan || plan instanceof BatchPlan);
        return results.rows(rows, plan.tables().stream().findFirst().orElse(null), known);
    }

    /** Takes its warnings, or throws its refusal. */
    private void accept(Outcome outcome) {
        if (outcome instanceof Outcome.Refused refused) {
            throw new Refusal(refused.diagnostic());
        }
        warnings.addAll(outcome instanceof Outcome.Skipped skipped ? List.of(skipped.note()) : outcome.warnings());
    }
}

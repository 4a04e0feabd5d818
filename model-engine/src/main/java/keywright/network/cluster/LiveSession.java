package keywright.network.cluster;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.datastax.oss.driver.api.core.CqlIdentifier;
import com.datastax.oss.driver.api.core.DefaultProtocolVersion;
import com.datastax.oss.driver.api.core.cql.AsyncResultSet;
import com.datastax.oss.driver.api.core.cql.ColumnDefinitions;
import com.datastax.oss.driver.api.core.cql.SimpleStatement;
import com.datastax.oss.driver.api.core.cql.Statement;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import keywright.data.model.Consistency;
import keywright.engine.execute.Outcome;
import keywright.language.cql.tree.Name;
import keywright.language.cql.tree.Select;
import keywright.language.cql.tree.ShellCommand;
import keywright.language.cql.tree.Statement.Use;
import keywright.language.diagnostics.Amounts;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.expression.Marker;
import keywright.language.expression.ResultColumn;
import keywright.language.schema.Names;
import keywright.language.types.Identifier;
import keywright.storage.Bytes;
import keywright.text.importer.ServerKeyspaces;
import org.jspecify.annotations.Nullable;

/**
 * Runs a user's statements on a cluster, for one thread at a time; its settings may be changed from any. Each text is
 * parsed here, so that what is judged is what is sent.
 */
public final class LiveSession {
    private static final int FIRST_PAGE_SIZE = 500;

    private final LiveCluster cluster;
    private volatile @Nullable Identifier keyspace;
    private volatile Consistency consistency = Consistency.LOCAL_ONE;
    private volatile int pageSize = FIRST_PAGE_SIZE;
    private volatile boolean tracing = true;

    /** A keyspace that the cluster was seen to have, which spares asking before each statement. */
    private @Nullable Identifier verified;

    public LiveSession(LiveCluster cluster) {
        this.cluster = cluster;
    }

    public Connection connection() {
        return cluster.connection();
    }

    public @Nullable Identifier keyspace() {
        return keyspace;
    }

    /** Like USE, but the keyspace need not exist. */
    public void use(@Nullable Identifier newKeyspace) {
        keyspace = newKeyspace;
    }

    public Consistency consistency() {
        return consistency;
    }

    /** The levels that the connection allows. */
    public List<Consistency> levels() {
        return Arrays.stream(Consistency.values())
                .filter(level -> connection().writable() || !level.isSerial())
                .toList();
    }

    /** Throws a {@link Refusal} unless it is one of the {@link #levels}. */
    public void setConsistency(Consistency level) {
        if (!levels().contains(level)) {
            throw new Refusal(
                    ErrorCode.READ_ONLY_CONNECTION,
                    "The connection " + connection().name() + " is read-only, and a read at " + level + " writes.",
                    "Read at QUORUM, or allow writes in Cluster > Connections.");
        }
        consistency = level;
    }

    public boolean isTracing() {
        return tracing;
    }

    /** Whether the first page of a SELECT is traced. */
    public void setTracing(boolean on) {
        tracing = on;
    }

    /** A statement's bind markers, as the cluster types them; none if it would be refused. */
    public List<Marker> markers(String cql) {
        try {
            new StatementEffect(cql).requireAllowedOn(connection());
            ColumnDefinitions variables = cluster.prepare(inKeyspace(cql)).getVariableDefinitions();
            List<Marker> markers = new ArrayList<>();
            for (ResultColumn column : DriverTypes.columns(variables)) {
                markers.add(new Marker(markers.size(), column.name(), column.type()));
            }
            return markers;
        } catch (Refusal refused) {
            return List.of();
        }
    }

    /**
     * Runs one statement, with a value for each {@link Marker#index}; a marker that is left out is unset.
     *
     * @param agreed whether the user has said yes to the {@link Reply.Question} that this text raises
     */
    public Reply execute(String cql, Map<Integer, @Nullable Bytes> values, boolean agreed) {
        try {
            StatementEffect intent = new StatementEffect(cql);
            intent.requireAllowedOn(connection());
            Optional<String> warning = agreed
                    ? Optional.empty()
                    : intent.danger().map(this::withKeyspace).or(() -> fullScan(intent));
            return warning.isPresent() ? new Reply.Question(warning.get()) : carryOut(intent, cql, values);
        } catch (Refusal refusal) {
            return new Reply.Answer(new Outcome.Refused(refusal.diagnostic()), null);
        }
    }

    private String withKeyspace(String warning) {
        Identifier current = keyspace;
        return current == null ? warning : warning + " A name without a keyspace is in " + current + ".";
    }

    private Optional<String> fullScan(StatementEffect intent) {
        if (!(intent.statement().orElse(null) instanceof Select select)) {
            return Optional.empty();
        }
        Name named = select.table().keyspace();
        Identifier owner = named == null ? keyspace : named.identifier();
        if (owner == null
                || Names.isSystemKeyspace(owner)
                || !StatementEffect.scansAll(
                        select, partitionKey(owner, select.table().identifier()))) {
            return Optional.empty();
        }
        return Optional.of("This read names no partition, so it may scan all of " + select.table() + " on every node.");
    }

    private Set<Identifier> partitionKey(Identifier owner, Identifier table) {
        String cql = "SELECT column_name, kind FROM system_schema.columns WHERE keyspace_name = ? AND table_name = ?";
        return cluster.rows(cql, owner.text(), table.text()).stream()
                .filter(column -> "partition_key".equals(column.getString(1)))
                .map(column -> new Identifier(requireNonNull(column.getString(0))))
                .collect(toSet());
    }

    private Reply carryOut(StatementEffect intent, String cql, Map<Integer, @Nullable Bytes> values) {
        var tree = intent.statement().orElse(null);
        if (tree instanceof ShellCommand command) {
            return new Reply.Answer(obey(command), null);
        }
        if (tree instanceof Use use) {
            return new Reply.Answer(enter(use.keyspace().identifier()), null);
        }
        Statement<?> request = bound(cql, intent.hasMarkers(), values)
                .setConsistencyLevel(DriverTypes.level(consistency))
                .setPageSize(pageSize);
        if (!intent.changesNothing()) {
            return new Reply.Answer(write(request, intent.mayChangeSchema()), null);
        }
        if (tracing && tree instanceof Select select) {
            AsyncResultSet page = cluster.read(request.setTracing(true));
            return new Reply.Answer(
                    outcome(request, page), traceOf(page, select.table().identifier()));
        }
        return new Reply.Answer(outcome(request, cluster.read(request)), null);
    }

    private Outcome write(Statement<?> request, boolean mayChangeSchema) {
        verified = mayChangeSchema ? null : verified;
        AsyncResultSet answer = cluster.startWriting(request).await();
        Optional<String> disagreement = mayChangeSchema ? SchemaAgreement.await(cluster) : Optional.empty();
        if (disagreement.isPresent()) {
            List<String> warnings = new ArrayList<>(answer.getExecutionInfo().getWarnings());
            warnings.add("Not every node has this change yet, so wait before making another. " + disagreement.get());
            return new Outcome.Done(warnings);
        }
        return outcome(request, answer);
    }

    private Statement<?> bound(String cql, boolean hasMarkers, Map<Integer, @Nullable Bytes> values) {
        SimpleStatement statement = inKeyspace(cql);
        return hasMarkers ? DriverTypes.bind(cluster.prepare(statement), values) : statement;
    }

    /** A node refuses every statement in a keyspace that it lacks, even the one that would create it. */
    private SimpleStatement inKeyspace(String cql) {
        SimpleStatement statement = SimpleStatement.newInstance(cql);
        Identifier wanted = keyspace;
        if (wanted == null || !exists(wanted)) {
            return statement;
        }
        CqlIdentifier name = CqlIdentifier.fromInternal(wanted.text());
        if (cluster.driver().getContext().getProtocolVersion().getCode() >= DefaultProtocolVersion.V5.getCode()) {
            return statement.setKeyspace(name);
        }
        // Before version 5 of the protocol, only a whole connection has a keyspace.
        if (!cluster.driver().getKeyspace().equals(Optional.of(name))) {
            cluster.read(SimpleStatement.newInstance("USE " + wanted));
        }
        return statement;
    }

    private boolean exists(Identifier name) {
        if (!name.equals(verified)
                && (ServerKeyspaces.include(name) || cluster.keyspaces().contains(name))) {
            verified = name;
        }
        return name.equals(verified);
    }

    private Outcome enter(Identifier name) {
        if (!exists(name)) {
            throw new Refusal(ErrorCode.UNKNOWN_KEYSPACE, connection().name() + " has no keyspace " + name + ".", "");
        }
        keyspace = name;
        return new Outcome.Done(List.of());
    }

    private Outcome outcome(Statement<?> request, AsyncResultSet page) {
        List<String> warnings = page.getExecutionInfo().getWarnings();
        if (page.getColumnDefinitions().size() == 0) {
            return new Outcome.Done(warnings);
        }
        List<List<@Nullable Bytes>> rows = new ArrayList<>();
        page.currentPage().forEach(row -> rows.add(DriverTypes.values(row)));
        ByteBuffer place = page.getExecutionInfo().getPagingState();
        Supplier<Outcome> rest = place == null ? null : () -> nextPage(request.setPagingState(place));
        return new Outcome.Rows(DriverTypes.columns(page.getColumnDefinitions()), rows, null, warnings, rest);
    }

    private Outcome nextPage(Statement<?> request) {
        try {
            return outcome(request, cluster.read(request));
        } catch (Refusal refusal) {
            return new Outcome.Refused(refusal.diagnostic());
        }
    }

    /** The rows are worth having without their trace, which may be late, or closed to this user. */
    private @Nullable Trace traceOf(AsyncResultSet page, Identifier table) {
        return cluster.await(page.getExecutionInfo()
                .getQueryTraceAsync()
                .thenApply(trace -> Trace.of(trace, table))
                .exceptionally(missing -> null));
    }

    private Outcome obey(ShellCommand command) {
        if (!(command instanceof ShellCommand.Setting setting)) {
            throw new Refusal(
                    ErrorCode.NOT_SUPPORTED,
                    "COPY and SOURCE run only on the embedded engine.",
                    "The Cluster menu measures a table, and loads a dataset into one.");
        }
        String argument = setting.argument().strip().toUpperCase(Locale.ROOT);
        if (!argument.isEmpty()) {
            switch (setting.kind()) {
                case CONSISTENCY -> setConsistency(Consistency.parse(argument));
                case PAGING -> pageSize = pageSizeOf(argument);
                case TRACING -> tracing = isOn(argument);
                default ->
                    throw new Refusal(
                            ErrorCode.NOT_SUPPORTED,
                            "Keywright does not carry out " + setting.kind() + " on a cluster.",
                            "It takes CONSISTENCY, PAGING and TRACING.");
            }
        }
        return new Outcome.Skipped("Consistency is " + consistency + ", a page has " + Amounts.count(pageSize, "row")
                + ", and tracing is " + (tracing ? "on." : "off."));
    }

    private static int pageSizeOf(String argument) {
        if (argument.equals("ON")) {
            return FIRST_PAGE_SIZE;
        }
        if (!argument.matches("[1-9]\\d{0,4}")) {
            throw new Refusal(
                    ErrorCode.NOT_SUPPORTED,
                    "A cluster is always read in pages.",
                    "Give PAGING a number of rows, below 100,000.");
        }
        return Integer.parseInt(argument);
    }

    private static boolean isOn(String argument) {
        if (!argument.equals("ON") && !argument.equals("OFF")) {
            throw new Refusal(ErrorCode.INVALID_INPUT, "TRACING takes ON or OFF.", "");
        }
        return argument.equals("ON");
    }
}

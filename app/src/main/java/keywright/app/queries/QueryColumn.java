package keywright.app.queries;

import java.util.Comparator;
import java.util.Objects;
import keywright.analysis.cost.SavedQuery;
import keywright.analysis.partition.Basis;
import keywright.app.ui.Labels;
import keywright.app.ui.Tone;
import keywright.data.model.Unit;
import keywright.language.diagnostics.Amounts;
import keywright.workspace.QueryCost;

/** The columns of the list: what each shows of a row, and how it sorts. An unknown figure sorts below all others. */
enum QueryColumn {
    QUERY("Query"),
    STATEMENT("Statement"),
    FROM("From"),
    RATE("A second"),
    LEVEL("Level"),
    PARTITIONS("Partitions"),
    ROWS("Rows read"),
    SHARE("Share of the work");

    private static final int LONGEST_STATEMENT = 300;
    private static final String UNKNOWN = "?";
    private static final String NONE = "–";

    private final String title;

    QueryColumn(String title) {
        this.title = title;
    }

    String title() {
        return title;
    }

    String text(QueryRow row) {
        return switch (this) {
            case QUERY -> name(row.query());
            case STATEMENT ->
                Labels.oneLine(row.query().cql(), LONGEST_STATEMENT).strip();
            case FROM -> source(row);
            case RATE -> row.rate().isPresent() ? rate(row.rate().getAsDouble()) : UNKNOWN;
            case LEVEL -> Objects.toString(row.query().consistency(), UNKNOWN);
            case PARTITIONS -> partitions(row) == Double.POSITIVE_INFINITY ? "all" : figure(partitions(row), NONE);
            case ROWS ->
                (row.cases().filter(cases -> cases.basis() == Basis.ASSUMED).isPresent() ? "~" : "")
                        + figure(rowsRead(row), row.read().isPresent() ? UNKNOWN : NONE);
            case SHARE -> row.share().isPresent() ? share(row.share().getAsDouble()) : "unknown";
        };
    }

    /** Rows that are alike in this column sort by their verdicts. */
    Comparator<QueryRow> order() {
        Comparator<QueryRow> own = switch (this) {
            case QUERY, STATEMENT, FROM, LEVEL -> Comparator.comparing(this::text, String.CASE_INSENSITIVE_ORDER);
            case RATE -> Comparator.comparingDouble(row -> row.rate().orElse(-1));
            case PARTITIONS -> Comparator.comparingDouble(QueryColumn::partitions);
            case ROWS -> Comparator.comparingDouble(QueryColumn::rowsRead);
            case SHARE -> Comparator.comparingDouble(row -> row.share().orElse(-1));
        };
        return own.thenComparing(row -> row.hasProblems() ? row.verdict() : Tone.NEUTRAL);
    }

    /** A name from source code begins with its class, which the file beside it already tells. */
    private static String name(SavedQuery query) {
        SavedQuery.Provenance source = query.source();
        String file = source == null ? "" : fileName(source);
        String owner = file.substring(0, file.lastIndexOf('.') + 1);
        boolean repeats = query.name().startsWith(owner) && !query.name().startsWith(file);
        return repeats ? query.name().substring(owner.length()) : query.name();
    }

    private static String fileName(SavedQuery.Provenance source) {
        return source.file().substring(source.file().lastIndexOf('/') + 1);
    }

    private static String source(QueryRow row) {
        SavedQuery.Provenance source = row.query().source();
        return switch (row.kind()) {
            case IMPLIED -> "model";
            case LEARNED -> "live, " + Amounts.count(row.live().orElseThrow().count(), "run");
            case SAVED ->
                source == null
                        ? "you"
                        : fileName(source)
                                + (source.kind() == SavedQuery.Provenance.Kind.CODE && source.line() > 0
                                        ? ":" + source.line()
                                        : "");
        };
    }

    private static String rate(double perSecond) {
        return perSecond > 0 && perSecond < 0.01 ? "<0.01" : Unit.COUNT.format(perSecond);
    }

    private static String share(double share) {
        return share > 0 && share < 0.01 ? "<1%" : Math.round(share * 100) + "%";
    }

    private static String figure(double amount, String ifUnknown) {
        return amount < 0 ? ifUnknown : Amounts.brief(amount);
    }

    private static double partitions(QueryRow row) {
        return row.cost().map(QueryCost::partitions).stream()
                .flatMapToDouble(named -> named.stream().asDoubleStream())
                .findFirst()
                .orElse(row.read().isPresent() ? Double.POSITIVE_INFINITY : -1);
    }

    private static double rowsRead(QueryRow row) {
        return row.cases().map(cases -> (double) cases.worst().rowsRead()).orElse(-1.0);
    }
}

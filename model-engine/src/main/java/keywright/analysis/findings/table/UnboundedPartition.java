package keywright.analysis.findings.table;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import keywright.analysis.findings.check.Phrases;
import keywright.analysis.findings.check.Severity;
import keywright.analysis.findings.check.TableFacts;
import keywright.analysis.findings.check.Threshold;
import keywright.analysis.findings.check.Thresholds;
import keywright.analysis.findings.check.Verdict;
import keywright.analysis.forecast.TableForecast;
import keywright.analysis.partition.KeyShape;
import keywright.data.model.Entity;
import keywright.language.naming.Meaning;
import keywright.language.naming.NameHints;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.NativeType;
import keywright.storage.ByteSize;

/** Partitions grow for as long as the table is written, and nothing stops them. */
public final class UnboundedPartition implements TableCheck {
    /** A partition that needs longer than this to reach the size limit will not trouble anyone. */
    private static final Duration LIFETIME = Duration.ofDays(10 * 365);

    private static final String TITLE = "Partitions grow without bound";
    private static final String SPLIT = "Add a shard or another column to the partition key.";
    private static final String ADVICE = "Add a time bucket to the partition key, or give the table a TTL.";

    @Override
    public List<Verdict> judge(TableFacts facts, Thresholds limits) {
        Table table = facts.table();

        // A proposed entity has a rate whenever its keys suggest growth.
        boolean counted =
                facts.isComplete() || facts.entity().filter(Entity::proposed).isPresent();
        boolean finished = counted && facts.writes().addedPerSecond().isEmpty();
        if (finished || facts.shape().bound(facts.writes().rowsLeave()) != KeyShape.Bound.NONE) {
            return List.of();
        }
        List<Column> growing = facts.shape().clustering().stream()
                .filter(part -> part.role() != KeyShape.Role.LASTING)
                .map(KeyShape.Part::column)
                .toList();
        String cause = "Each partition (" + Column.names(table.partitionKey()) + ") gains rows with every new "
                + growing.get(0).name()
                + (facts.writes().someExpire()
                        ? ", and only some of the statements that add them give a TTL."
                        : ", and no TTL or time bucket bounds it.");
        boolean listsThings = growing.stream().allMatch(column -> isIdOfThing(column, table));
        return List.of(facts.forecast()
                .filter(known -> facts.isSizeKnown())
                .map(forecast -> projected(cause, forecast, table, listsThings ? SPLIT : ADVICE, limits))
                .orElseGet(() -> listsThings ? ofThings(growing.get(0), facts) : unprojected(cause, facts)));
    }

    /** A timeuuid may be only an id. It is taken for a time where names speak of events, or rows are kept newest first. */
    private static boolean isIdOfThing(Column column, Table table) {
        NameHints name = NameHints.of(column.name());
        boolean newestFirst =
                table.clusteringColumns().get(0).equals(column) && table.key().descends(column.id());
        return column.type() == NativeType.TIMEUUID
                && name.endsIn(Meaning.ID)
                && !newestFirst
                && Stream.of(name, NameHints.of(table.name()))
                        .noneMatch(words -> words.mentions(Meaning.EVENT)
                                || words.mentions(Meaning.INSTANT)
                                || words.mentions(Meaning.QUEUE));
    }

    private static Verdict ofThings(Column id, TableFacts facts) {
        return new Verdict(
                        Severity.INFO,
                        "Partitions grow with " + id.name(),
                        "A partition of " + facts.table().name() + " has a row for every " + id.name()
                                + ", which is taken for the id of a thing and not for a time.",
                        "Give " + missing(facts) + " to see how large it gets.",
                        0)
                .withoutFix();
    }

    /** Tables with one key share the finding. */
    private static Verdict unprojected(String cause, TableFacts facts) {
        String request = "Give " + missing(facts) + " to see how fast it grows.";
        return whyItMayStaySmall(facts)
                .map(reason -> new Verdict(Severity.INFO, TITLE, cause + " " + reason, request, 0))
                .orElseGet(() -> new Verdict(Severity.WARNING, TITLE, cause, ADVICE + " " + request, 0))
                .asShared();
    }

    private static Optional<String> whyItMayStaySmall(TableFacts facts) {
        KeyShape shape = facts.shape();
        if (shape.hasOneRowADay()) {
            return Optional.of("That comes only once a day, so it grows slowly.");
        }
        if (hasOneRowAnHour(shape)) {
            return Optional.of("It gains at most one row an hour, so it grows slowly.");
        }
        // A table of all that someone does or is sent grows faster than anyone writes.
        if (facts.isNamedFor(Meaning.STREAM)) {
            return Optional.empty();
        }
        // Beside a sensor, "temp" is a temperature.
        if (facts.isNamedFor(Meaning.TEMPORARY) && !isKeyedBy(facts, Meaning.MACHINE)) {
            return Optional.of("The table is named as a temporary one, so it may not last.");
        }
        if (isKeyedBy(facts, Meaning.PERSON, Meaning.USER_ROLE)) {
            return Optional.of("A partition is one person's, so it may well stay small.");
        }
        boolean gathersMany = isKeyedBy(facts, Meaning.CATEGORY, Meaning.TENANT, Meaning.MACHINE);
        KeyShape.Part first = shape.clustering().get(0);
        return first.role() == KeyShape.Role.LASTING && !gathersMany
                ? Optional.of(
                        "Its rows are listed by " + first.column().name() + " first, so they may be no time series.")
                : Optional.empty();
    }

    private static boolean hasOneRowAnHour(KeyShape shape) {
        return shape.clustering().stream()
                .allMatch(part -> part.width().toHours() >= 1
                        || (part.column().type() != NativeType.TIMESTAMP
                                && NameHints.of(part.column().name())
                                        .calendarUnit()
                                        .equals(Optional.of(ChronoUnit.HOURS))));
    }

    private static boolean isKeyedBy(TableFacts facts, Meaning... meanings) {
        return facts.table().partitionKey().stream()
                .map(column -> NameHints.of(column.name()))
                .anyMatch(name -> Stream.of(meanings).anyMatch(name::names));
    }

    /** What a forecast still needs. */
    private static String missing(TableFacts facts) {
        if (facts.entity().isEmpty()) {
            return "it data and a write rate";
        }
        if (facts.entity().map(Entity::time).isPresent() || facts.described().isPresent()) {
            return "a write rate";
        }
        return facts.writes().addedPerSecond().isEmpty() ? "a time column and a write rate" : "a time column";
    }

    private static Verdict projected(
            String cause, TableForecast forecast, Table table, String advice, Thresholds limits) {
        double days = (double) forecast.horizon().toSeconds()
                / (double) Duration.ofDays(1).toSeconds();
        double perDay = forecast.largest().bytes().value() / days;
        ByteSize limit = limits.size(Threshold.PARTITION_ERROR_MEGABYTES);
        boolean slow = perDay * LIFETIME.toDays() < limit.bytes();
        String pace = " The largest, " + (forecast.largest().key().isForeseen() ? "that " : "")
                + Phrases.key(table, forecast.largest().key()) + ", grows by " + new ByteSize(Math.round(perDay))
                + " a day";
        return slow
                ? new Verdict(
                        Severity.INFO,
                        TITLE,
                        cause + pace + ", and needs over ten years to reach " + limit + ".",
                        "",
                        perDay)
                : new Verdict(
                        Severity.WARNING,
                        TITLE,
                        cause + pace + " and passes " + limit + " " + Phrases.when(limit.bytes() / perDay) + ".",
                        advice,
                        perDay);
    }
}

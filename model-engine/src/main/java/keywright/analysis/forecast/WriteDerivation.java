package keywright.analysis.forecast;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;
import keywright.data.dataset.Feed;
import keywright.data.model.AbsentValues;
import keywright.data.model.DeleteStyle;
import keywright.data.model.Entity;
import keywright.data.model.Quantity;
import keywright.engine.plan.WritePlan;
import keywright.language.schema.Table;

/**
 * Derives a table's {@link WriteList}. The entity says how many instances come, and the statements say how they are
 * sent; a statement's own rate counts only where the entity gives none, or as edits where it exceeds the entity's.
 */
final class WriteDerivation {
    private final Table table;
    private final Optional<Feed> feed;
    private final Optional<Entity> entity;
    private final FactSheet sheet;
    private final List<WriteStatement> statements;
    private final List<Write> writes = new ArrayList<>();

    private WriteDerivation(Table table, Optional<Feed> feed, FactSheet sheet, List<WriteStatement> statements) {
        this.table = table;
        this.feed = feed;
        this.sheet = sheet;
        this.statements = statements;
        entity = feed.map(Feed::entity).flatMap(sheet.model()::entity);
    }

    static WriteList of(Table table, Optional<Feed> feed, FactSheet sheet, List<WriteStatement> statements) {
        return new WriteDerivation(table, feed, sheet, statements).derive();
    }

    private WriteList derive() {
        List<WriteStatement> inserts = ofKind(WritePlan.Kind.INSERT);
        List<WriteStatement> updates = ofKind(WritePlan.Kind.UPDATE);
        List<WriteStatement> adding =
                inserts.isEmpty() ? updates.stream().filter(this::addsOwnRows).toList() : inserts;
        List<WriteStatement> own = adding.stream()
                .filter(statement -> otherEntity(statement).isEmpty())
                .toList();
        if (!own.isEmpty() || entity.isPresent() || adding.isEmpty()) {
            addOwn(
                    own.isEmpty()
                            ? List.of(WriteStatement.implied(
                                    table.hasCounters() ? WritePlan.Kind.UPDATE : WritePlan.Kind.INSERT,
                                    Optional.empty()))
                            : own);
        }
        adding.forEach(statement -> otherEntity(statement).ifPresent(other -> addOther(statement, other)));
        addEdits(updates.stream()
                .filter(statement -> !adding.contains(statement))
                .toList());
        addDeletes();
        WriteList list = new WriteList(
                writes,
                entity.flatMap(Entity::deletes).map(DeleteStyle::order),
                entity.map(Entity::nulls).orElse(AbsentValues.UNSET));
        return list.deleteOrder().isPresent() || list.deletedShare() == 0
                ? list
                : new WriteList(
                        writes,
                        Optional.of(list.deletedShare() == 1 ? DeleteStyle.Order.OLDEST : DeleteStyle.Order.RANDOM),
                        list.nulls());
    }

    private List<WriteStatement> ofKind(WritePlan.Kind kind) {
        return statements.stream().filter(statement -> statement.kind() == kind).toList();
    }

    /** Where nothing inserts, an UPDATE makes the rows: of counters, of appends, of a table without an entity, or with a TTL. */
    private boolean addsOwnRows(WriteStatement update) {
        return entity.isEmpty()
                || (otherEntity(update).isEmpty()
                        && (table.hasCounters()
                                || update.appends()
                                || update.cause().isPresent()
                                || update.ttl().isPresent()));
    }

    /** The cause of a statement, unless that is the table's entity or an ancestor, whose children the statement adds. */
    private Optional<Entity> otherEntity(WriteStatement statement) {
        return statement
                .cause()
                .filter(name -> entity.filter(own -> descendsFrom(own, name, new HashSet<>()))
                        .isEmpty())
                .flatMap(sheet.model()::entity);
    }

    private boolean descendsFrom(Entity child, String ancestor, Set<String> seen) {
        return child.name().equals(ancestor)
                || (seen.add(child.name())
                        && child.parents().stream()
                                .anyMatch(parent ->
                                        descendsFrom(sheet.model().existing(parent.entity()), ancestor, seen)));
    }

    private void addOwn(List<WriteStatement> adding) {
        Optional<WriteStatement> caused = adding.stream()
                .filter(statement ->
                        statement.cause().isPresent() && statement.cause().equals(entity.map(Entity::name)))
                .findFirst();
        Optional<String> forEach = feed.map(Feed::forEach).or(() -> caused.flatMap(WriteStatement::forEach));
        double times = feed.map(Feed::forEach).isPresent()
                ? 1
                : adding.stream()
                        .filter(statement -> statement.cause().isPresent()
                                && statement.cause().equals(entity.map(Entity::name)))
                        .mapToDouble(WriteStatement::times)
                        .reduce(Double::sum)
                        .orElse(1);
        double share = feed.map(Feed::share).orElse(Math.min(1, times));
        double fanOut = feed.map(Feed::fanOut)
                .orElseGet(() -> Math.max(1, times)
                        * entity.map(own -> sheet.fanOut(own, forEach.orElse(null)))
                                .orElse(1.0));
        double sent = perSecondOf(adding);
        OptionalDouble flow = flow(sent, share * fanOut);
        boolean allRated =
                adding.stream().allMatch(statement -> statement.perSecond().isPresent()) && sent > 0;
        for (WriteStatement statement : adding) {
            double portion = allRated ? statement.perSecond().getAsDouble() / sent : 1.0 / adding.size();
            OptionalDouble rate = times(flow, portion);
            if (portion > 0) {
                writes.add(adding(statement, entity, portion, share, fanOut, forEach, rate));
            }
            double beyond = statement.perSecond().orElse(0) - rate.orElse(0);
            if (beyond > 0 && (allRated || flow.isEmpty())) {
                writes.add(changing(Write.Effect.EDITS, statement, OptionalDouble.of(beyond)));
            }
        }
    }

    /** The rows added a second. What is only counted gains none: its INSERTs replace rows. */
    private OptionalDouble flow(double sent, double multiplier) {
        if (sent > 0 && entity.filter(WriteDerivation::isSized).isEmpty()) {
            return OptionalDouble.of(sent);
        }
        return times(
                entity.map(own -> sheet.amount(own, Quantity.PER_SECOND)).orElse(OptionalDouble.empty()), multiplier);
    }

    private static boolean isSized(Entity own) {
        return Stream.of(Quantity.COUNT, Quantity.PER_SECOND)
                .flatMap(quantity -> own.fact(quantity).stream())
                .anyMatch(fact -> !fact.isAssumed());
    }

    private static OptionalDouble times(OptionalDouble rate, double factor) {
        return rate.isPresent() ? OptionalDouble.of(rate.getAsDouble() * factor) : rate;
    }

    private static double perSecondOf(List<WriteStatement> sent) {
        return sent.stream()
                .mapToDouble(statement -> statement.perSecond().orElse(0))
                .sum();
    }

    private void addOther(WriteStatement statement, Entity other) {
        double fanOut = Math.max(1, statement.times())
                * sheet.fanOut(other, statement.forEach().orElse(null));
        double share = Math.min(1, statement.times());
        OptionalDouble rate = sheet.amount(other, Quantity.PER_SECOND).stream()
                .map(added -> added * share * fanOut)
                .findFirst();
        boolean replaces = entity.isPresent()
                && !new Dimensions(
                                sheet.model(),
                                table,
                                feed.orElseThrow(),
                                other,
                                statement.forEach().orElse(null),
                                fanOut > 1)
                        .groupingBy(table.keyColumns())
                        .identifies();
        writes.add(
                replaces
                        ? changing(Write.Effect.EDITS, statement, rate)
                        : adding(statement, Optional.of(other), 1, share, fanOut, statement.forEach(), rate));
    }

    private Write adding(
            WriteStatement statement,
            Optional<Entity> of,
            double portion,
            double share,
            double fanOut,
            Optional<String> forEach,
            OptionalDouble rate) {
        Optional<Duration> ttl = ttl(statement, of);
        double kept = of.map(known -> sheet.amount(known, Quantity.KEEP))
                .orElse(OptionalDouble.empty())
                .orElse(Double.POSITIVE_INFINITY);
        double lifetime = ttl.filter(known -> !known.equals(Write.UNKNOWN_TTL))
                .map(known -> Math.min(kept, (double) known.toSeconds()))
                .orElse(kept);
        double peak = Math.max(statement.peakFactor(), of.map(sheet::peakFactor).orElse(1.0));
        return new Write(Write.Effect.ADDS, statement, of, portion, share, fanOut, forEach, rate, peak, ttl, lifetime);
    }

    private Write changing(Write.Effect effect, WriteStatement statement, OptionalDouble rate) {
        Optional<Duration> ttl = effect == Write.Effect.DELETES ? Optional.empty() : ttl(statement, entity);
        double peak = statement.perSecond().isPresent()
                ? statement.peakFactor()
                : entity.map(sheet::peakFactor).orElse(1.0);
        return new Write(
                effect,
                statement,
                Optional.empty(),
                1,
                1,
                1,
                Optional.empty(),
                rate,
                peak,
                ttl,
                Double.POSITIVE_INFINITY);
    }

    private Optional<Duration> ttl(WriteStatement statement, Optional<Entity> of) {
        double ofTable = table.options().defaultTimeToLive();
        double seconds = statement.ttl().orElse(ofTable);
        if (Double.isNaN(seconds) && ofTable == 0) {
            return Optional.of(of.map(known -> Duration.ofSeconds(Math.round(sheet.unknownTtl(known))))
                    .orElse(Write.UNKNOWN_TTL));
        }
        return Optional.of(Duration.ofSeconds(Math.round(Double.isNaN(seconds) ? ofTable : seconds)))
                .filter(ttl -> !ttl.isZero());
    }

    private void addEdits(List<WriteStatement> updates) {
        add(
                Write.Effect.EDITS,
                updates,
                WriteStatement.implied(WritePlan.Kind.UPDATE, Optional.empty()),
                stated(Quantity.EDITS_PER_SECOND, Quantity.EDITED_SHARE, true));
    }

    private void addDeletes() {
        Optional<Write.Reach> reach = entity.flatMap(Entity::deletes).map(style -> switch (style.scope()) {
            case ROW -> Write.Reach.ROWS;
            case RANGE -> Write.Reach.RANGE;
            case PARTITION -> Write.Reach.PARTITION;
        });
        List<WriteStatement> deletes = ofKind(WritePlan.Kind.DELETE);
        deletes.stream()
                .filter(statement -> !statement.deletion().equals(reach))
                .forEach(statement -> writes.add(changing(Write.Effect.DELETES, statement, statement.perSecond())));
        if (reach.isPresent()) {
            List<WriteStatement> alike = deletes.stream()
                    .filter(statement -> statement.deletion().equals(reach))
                    .toList();
            WriteStatement implied = WriteStatement.implied(WritePlan.Kind.DELETE, reach);
            OptionalDouble rate =
                    stated(Quantity.DELETES_PER_SECOND, Quantity.DELETED_SHARE, reach.get() == Write.Reach.ROWS);
            add(Write.Effect.DELETES, alike.isEmpty() ? List.of(implied) : alike, implied, rate);
        }
    }

    /** Statements with a rate keep it. The others share what is left of the rate that the entity gives. */
    private void add(
            Write.Effect effect, List<WriteStatement> sending, WriteStatement implied, OptionalDouble ofEntity) {
        if (sending.isEmpty() && ofEntity.isEmpty()) {
            return;
        }
        double sent = perSecondOf(sending);
        long unrated = sending.stream()
                .filter(statement -> statement.perSecond().isEmpty())
                .count();
        OptionalDouble rest = ofEntity.stream()
                .map(all -> (all - sent) / (double) Math.max(1, unrated))
                .filter(left -> left > 0)
                .findFirst();
        sending.forEach(statement -> writes.add(
                changing(effect, statement, statement.perSecond().isPresent() ? statement.perSecond() : rest)));
        if (unrated == 0 && rest.isPresent()) {
            writes.add(changing(effect, implied, rest));
        }
    }

    /** A rate that the entity gives, outright or as a share of what is added. */
    private OptionalDouble stated(Quantity perSecond, Quantity share, boolean ofEachRow) {
        if (entity.filter(known ->
                        known.fact(perSecond).isPresent() || known.fact(share).isPresent())
                .isEmpty()) {
            return OptionalDouble.empty();
        }
        List<Write> own =
                writes.stream().filter(write -> write.entity().equals(entity)).toList();
        OptionalDouble outright = sheet.amount(entity.get(), perSecond);
        if (outright.isPresent()) {
            return OptionalDouble.of(
                    outright.getAsDouble() * (ofEachRow ? own.get(0).multiplier() : 1));
        }
        OptionalDouble added = own.stream()
                .flatMapToDouble(write -> write.perSecond().stream())
                .reduce(Double::sum);
        return added.stream()
                .flatMap(rate -> sheet.amount(entity.get(), share).stream().map(part -> rate * part))
                .findFirst();
    }
}

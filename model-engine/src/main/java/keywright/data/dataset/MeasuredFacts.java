package keywright.data.dataset;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import keywright.concurrent.Cancellation;
import keywright.data.model.ApplicationModel;
import keywright.data.model.Entity;
import keywright.data.model.Fact;
import keywright.data.model.Facts;
import keywright.data.model.Parent;
import keywright.data.model.Quantity;
import keywright.language.diagnostics.ErrorCode;
import keywright.language.diagnostics.Refusal;
import keywright.language.diagnostics.WordLists;
import keywright.language.naming.Meaning;
import keywright.language.naming.NameHints;
import keywright.language.types.CompositeValues;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.NativeType;
import keywright.storage.columns.CodedColumn;
import keywright.storage.columns.Dictionary;

/**
 * What a sample says of its entity. The number of values of a column is left out: a sample shows only some of them, and
 * the forecast takes that from the sample itself.
 */
public final class MeasuredFacts {
    private static final double MICROS_PER_SECOND = 1e6;

    private final ApplicationModel model;
    private final Records records;
    private Entity entity;

    private MeasuredFacts(ApplicationModel model, Entity entity, Records records) {
        this.model = model;
        this.entity = entity;
        this.records = records;
    }

    /**
     * The entity with the facts of these records in place of assumed and measured ones. Throws a {@link Refusal} if they
     * lack a column of its identity, or its time.
     */
    public static Entity of(ApplicationModel model, Entity entity, Records records) {
        return new MeasuredFacts(model, entity, records).measure();
    }

    private Entity measure() {
        requireOwnColumns();
        if (records.size() == 0) {
            throw new Refusal(
                    ErrorCode.INVALID_DATA, "The file has no records to measure " + entity.name() + " by.", "");
        }
        measureSize();
        entity.parents().forEach(this::measure);
        records.fields(entity, model.columnsOf(entity)).forEach(field -> measure(field.name()));
        return entity;
    }

    private void requireOwnColumns() {
        List<String> lacking = Stream.concat(entity.identity().stream(), Stream.ofNullable(entity.time()))
                .filter(name -> !records.has(name))
                .map(Identifier::toString)
                .distinct()
                .toList();
        if (!lacking.isEmpty()) {
            throw new Refusal(
                    ErrorCode.UNKNOWN_COLUMN,
                    "The file lacks " + WordLists.all(lacking) + ", which " + entity.name() + " needs.",
                    "Its columns are "
                            + records.names().stream().map(Identifier::toString).collect(joining(", "))
                            + ". Use those in the identity and the time of " + entity.name() + ".");
        }
    }

    /** Records that span some time give a rate, and others a count. A size that the user stated sets the scale alone. */
    private void measureSize() {
        if (isStated(entity.facts(), Quantity.COUNT) || isStated(entity.facts(), Quantity.PER_SECOND)) {
            return;
        }
        if (entity.time() == null) {
            entity = entity.withTime(DraftTables.timeColumn(records.fields(entity, model.columnsOf(entity)).stream()
                            .filter(field -> !NameHints.of(field.name()).mentions(Meaning.DESCRIPTIVE_DATE))
                            .toList())
                    .orElse(null));
        }
        double seconds = secondsSpanned();
        boolean isRate = seconds > 0 && !entity.complete();
        entity = entity.with(Quantity.PER_SECOND, isRate ? Fact.measured(records.total() / seconds) : null)
                .with(Quantity.COUNT, isRate ? null : Fact.measured(records.total()));
    }

    private double secondsSpanned() {
        Identifier time = entity.time();
        if (time == null) {
            return 0;
        }
        CqlType type = records.type(time, entity);
        CqlType asTime = DerivedValues.tellsTime(type) ? type : NativeType.TIMESTAMP;
        LongSummaryStatistics micros = records
                .ofEachPart(part -> {
                    WriteTimes times = part.column(time, asTime).asWriteTimes();
                    return times.areKnown() ? LongStream.of(times.earliest(), times.latest()) : LongStream.empty();
                })
                .stream()
                .flatMapToLong(ends -> ends)
                .summaryStatistics();
        return micros.getCount() == 0 ? 0 : (micros.getMax() - micros.getMin()) / MICROS_PER_SECOND;
    }

    /** A share holds at any scale. Parents that come and go each get their children once, so theirs is a number. */
    private void measure(Parent relation) {
        Entity parent = model.existing(relation.entity());
        List<Identifier> columns = relation.columns(parent);
        if (columns.isEmpty()
                || !columns.stream().allMatch(records::has)
                || isStated(relation.facts(), Quantity.LARGEST)
                || isStated(relation.facts(), Quantity.LARGEST_SHARE)) {
            return;
        }
        double most = mostAlike(columns);
        boolean isNumber = parent.time() != null
                || relation.facts().has(Quantity.WITHIN)
                || entity.fact(Quantity.COUNT).equals(Optional.of(Fact.measured(records.total())));
        if (most > 0) {
            entity = entity.withParent(
                    isNumber
                            ? relation.with(Quantity.LARGEST, Fact.measured(most))
                            : relation.with(Quantity.LARGEST_SHARE, Fact.measured(most / records.total())));
        }
    }

    /** The most records that have values in all of these columns, and agree in them. */
    private int mostAlike(List<Identifier> names) {
        List<Records.Field> fields = names.stream()
                .map(name -> new Records.Field(name, records.type(name, entity)))
                .toList();
        IntSummaryStatistics sizes = new IntSummaryStatistics();
        GroupCounter.count(
                records,
                some -> {
                    List<CodedColumn> columns = fields.stream()
                            .map(field ->
                                    some.column(field.name(), field.type()).coded())
                            .toList();
                    return new GroupCounter.Grouping(
                            columns,
                            some.size(),
                            record -> columns.stream().allMatch(column -> column.code(record) != CodedColumn.UNSET));
                },
                (all, whole) -> Arrays.stream(whole).forEach(sizes));
        return Math.max(0, sizes.getMax());
    }

    private void measure(Identifier name) {
        Cancellation.check();
        CqlType type = records.type(name, entity);
        LongSummaryStatistics sizes = new LongSummaryStatistics();
        records.ofEachPart(part -> sizesIn(part.column(name, type))).forEach(sizes::combine);
        double present = (double) sizes.getCount();
        Facts found = Facts.NONE.with(
                Quantity.NULL_SHARE, present == records.total() ? null : Fact.measured(1 - present / records.total()));
        if (present > 0 && (type == NativeType.TEXT || type == NativeType.ASCII || type == NativeType.BLOB)) {
            found = found.with(Quantity.SIZE, Fact.measured(sizes.getAverage()));
        } else if (present > 0 && type.isCollection()) {
            found = found.with(Quantity.LENGTH, Fact.measured(sizes.getAverage()));
        }
        Facts measured = found;
        entity = entity.withAttribute(
                name,
                attribute -> attribute.withFacts(unmeasured(attribute.facts()).updatedBy(measured)));
    }

    private static Facts unmeasured(Facts facts) {
        Map<Quantity, Fact> others = new HashMap<>(facts.known());
        others.values().removeIf(fact -> fact.source() == Fact.Source.MEASURED);
        return new Facts(others);
    }

    /** Of the values that are set: the elements of a collection, and the bytes of anything else. */
    private static LongSummaryStatistics sizesIn(DataColumn column) {
        CodedColumn coded = column.coded();
        Dictionary values = coded.dictionary();
        IntUnaryOperator sizeOfCode =
                column.type().isCollection() ? code -> CompositeValues.size(values.get(code)) : values::length;
        LongSummaryStatistics sizes = new LongSummaryStatistics();
        coded.forEachSet(0, coded.size(), record -> sizes.accept(sizeOfCode.applyAsInt(coded.code(record))));
        return sizes;
    }

    private static boolean isStated(Facts facts, Quantity quantity) {
        return facts.get(quantity)
                .filter(fact -> fact.source() == Fact.Source.STATED)
                .isPresent();
    }
}

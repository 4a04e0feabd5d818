package keywright.data.dataset;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import keywright.data.model.ApplicationModel;
import keywright.data.model.Attribute;
import keywright.data.model.ColumnOwner;
import keywright.data.model.Entity;
import keywright.language.schema.Column;
import keywright.language.schema.Table;
import keywright.language.types.CqlType;
import keywright.language.types.NativeType;

/** Finds the columns of a table that are filled from an attribute whose type they cannot hold. */
public final class AttributeMismatches {
    /** A value of one of these types can be stored as another of its group. */
    private static final List<Set<CqlType>> ALIKE = List.of(
            Set.of(NativeType.TEXT, NativeType.ASCII),
            Set.of(NativeType.UUID, NativeType.TIMEUUID),
            Set.of(NativeType.TIMESTAMP, NativeType.DATE, NativeType.TIMEUUID),
            Set.of(
                    NativeType.TINYINT,
                    NativeType.SMALLINT,
                    NativeType.INT,
                    NativeType.BIGINT,
                    NativeType.VARINT,
                    NativeType.COUNTER,
                    NativeType.FLOAT,
                    NativeType.DOUBLE,
                    NativeType.DECIMAL));

    private AttributeMismatches() {}

    /** A message for each. A sample's values are tried one by one instead, and a proposed type is only a guess. */
    public static List<String> of(Table table, Feed feed, ApplicationModel model) {
        Entity entity = model.existing(feed.entity());
        List<String> messages = new ArrayList<>();
        for (Column column : table.columns()) {
            if (entity.sample() == null && feed.origin(column.name()) instanceof Origin.Copy copy) {
                ColumnOwner.chain(model, entity, copy.source()).stream()
                        .filter(owner -> !owner.entity().proposed())
                        .flatMap(owner ->
                                mismatch(column, owner, copy.source().text().equals(feed.forEach())).stream())
                        .findFirst()
                        .ifPresent(messages::add);
            }
        }
        return messages;
    }

    private static Optional<String> mismatch(Column column, ColumnOwner owner, boolean forEachElement) {
        return owner.entity()
                .attribute(owner.column())
                .map(Attribute::type)
                .filter(type -> !holds(column.type(), type))
                .filter(type -> !forEachElement
                        || type.innerTypes().stream().noneMatch(element -> holds(column.type(), element)))
                .map(type -> "The column " + column.name() + " is of type " + column.type() + ", and is filled from "
                        + owner.entity().name() + "." + owner.column() + ", which is of type " + type + ". "
                        + (type.isCollection() && !column.type().isCollection()
                                ? "Write a row for each of its elements, or change one of the types."
                                : "Change one of the types, or fill it from another attribute."));
    }

    private static boolean holds(CqlType column, CqlType attribute) {
        if (column instanceof NativeType || attribute instanceof NativeType) {
            return column.equals(attribute)
                    || ALIKE.stream().anyMatch(group -> group.contains(column) && group.contains(attribute));
        }
        List<CqlType> parts = column.innerTypes();
        List<CqlType> others = attribute.innerTypes();
        return column.isCollection() == attribute.isCollection()
                && parts.size() == others.size()
                && IntStream.range(0, parts.size()).allMatch(place -> holds(parts.get(place), others.get(place)));
    }
}

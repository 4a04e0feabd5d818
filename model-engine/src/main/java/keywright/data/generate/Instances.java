package keywright.data.generate;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.storage.Bytes;
import keywright.storage.columns.CodedColumn;

/** Some instances of an entity, generated or real, column by column. */
public interface Instances {
    int size();

    /** Every column, with the type that it has unless a table gives it another. */
    Map<Identifier, CqlType> types();

    /** One of the {@link #types}' columns, in any type. */
    CodedColumn column(Identifier name, CqlType type);

    /** When one was written, in milliseconds since 1970, if that is known. */
    default OptionalLong writtenAt(int instance) {
        return OptionalLong.empty();
    }

    default CodedColumn column(Identifier name) {
        return column(name, requireNonNull(types().get(name)));
    }

    /** For each instance, its values of some columns. Those that it lacks are left out. */
    default List<List<Bytes>> valuesOf(List<Identifier> names) {
        List<CodedColumn> columns = names.stream().map(this::column).toList();
        return IntStream.range(0, size())
                .mapToObj(instance -> columns.stream()
                        .flatMap(column -> Stream.ofNullable(column.value(instance)))
                        .toList())
                .toList();
    }

    /** The values of some rows of a column, in their order. */
    static CodedColumn pick(CodedColumn column, int[] rows) {
        return CodedColumn.mapped(column.codesOf(rows), column.dictionary().size(), column.dictionary()::get);
    }
}

package keywright.storage.records;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.io.api.Converter;
import org.apache.parquet.io.api.GroupConverter;
import org.apache.parquet.io.api.PrimitiveConverter;
import org.apache.parquet.schema.GroupType;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.Type;

/**
 * Turns the values of a Parquet file into text, as the library assembles its rows. A list, a map or a struct becomes
 * JSON. The layouts of lists and maps, old and new, are those of the format's {@code LogicalTypes.md}.
 */
final class ParquetConverters {
    private ParquetConverters() {}

    /** A converter for whole rows, which gives each field that is not null to the consumer in its place. */
    static GroupConverter ofRows(GroupType schema, List<Consumer<String>> fields) {
        return new Fields(schema, false) {
            @Override
            void accept(List<String> values) {
                for (int field = 0; field < values.size(); field++) {
                    if (isPresent(field)) {
                        fields.get(field).accept(values.get(field));
                    }
                }
            }
        };
    }

    private static Converter of(Type type, boolean asJson, Consumer<String> out) {
        if (type.isPrimitive()) {
            ParquetScalar scalar = new ParquetScalar(type.asPrimitiveType());
            return new Leaf(scalar, asJson && !scalar.isBare() ? text -> out.accept(quoted(text)) : out);
        }
        GroupType group = type.asGroupType();
        LogicalTypeAnnotation meaning = group.getLogicalTypeAnnotation();
        boolean wraps = group.getFieldCount() == 1 && group.getType(0).isRepetition(Type.Repetition.REPEATED);
        if (wraps && LogicalTypeAnnotation.listType().equals(meaning)) {
            return new Elements(group, "[", "]", out);
        }
        boolean isMap = meaning instanceof LogicalTypeAnnotation.MapLogicalTypeAnnotation
                || meaning instanceof LogicalTypeAnnotation.MapKeyValueTypeAnnotation;
        return wraps && isMap ? new Elements(group, "{", "}", out) : struct(group, out);
    }

    private static Converter struct(GroupType group, Consumer<String> out) {
        return new Fields(group, true) {
            @Override
            void accept(List<String> values) {
                StringJoiner json = new StringJoiner(",", "{", "}");
                IntStream.range(0, values.size())
                        .filter(this::isPresent)
                        .forEach(field -> json.add(quoted(group.getFieldName(field)) + ":" + values.get(field)));
                out.accept(json.toString());
            }
        };
    }

    private static String quoted(String text) {
        return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
    }

    /** Gathers the text of each field of a group. A repeated field is an array. */
    private abstract static class Fields extends GroupConverter {
        private final List<Converter> converters = new ArrayList<>();
        private final List<List<String>> gathered = new ArrayList<>();
        private final boolean[] repeated;
        private final List<String> values = new ArrayList<>();

        Fields(GroupType group, boolean asJson) {
            repeated = new boolean[group.getFieldCount()];
            for (Type field : group.getFields()) {
                List<String> texts = new ArrayList<>();
                boolean isArray = field.isRepetition(Type.Repetition.REPEATED);
                repeated[gathered.size()] = isArray;
                gathered.add(texts);
                converters.add(of(field, asJson || isArray, texts::add));
            }
        }

        /** Takes the text of each field, which is {@code null} where it is not present. */
        abstract void accept(List<String> values);

        final boolean isPresent(int field) {
            return repeated[field] || !gathered.get(field).isEmpty();
        }

        @Override
        public Converter getConverter(int field) {
            return converters.get(field);
        }

        @Override
        public void start() {
            gathered.forEach(List::clear);
        }

        @Override
        public void end() {
            values.clear();
            for (int field = 0; field < repeated.length; field++) {
                List<String> texts = gathered.get(field);
                if (repeated[field]) {
                    values.add("[" + String.join(",", texts) + "]");
                } else {
                    values.add(texts.isEmpty() ? "null" : texts.get(0));
                }
            }
            accept(values);
        }
    }

    /** A list or a map: a group around one repeated field. */
    private static final class Elements extends GroupConverter {
        private final List<String> elements = new ArrayList<>();
        private final Converter element;
        private final String opening;
        private final String closing;
        private final Consumer<String> out;

        Elements(GroupType group, String opening, String closing, Consumer<String> out) {
            this.opening = opening;
            this.closing = closing;
            this.out = out;
            Type repeated = group.getType(0);
            element = opening.equals("[") && isElement(repeated, group)
                    ? of(repeated, true, elements::add)
                    : new Fields(repeated.asGroupType(), true) {
                        @Override
                        void accept(List<String> values) {
                            elements.add(String.join(":", values));
                        }
                    };
        }

        /** Whether the repeated field is itself a list's element, as older writers have it, and no wrapper around one. */
        private static boolean isElement(Type repeated, GroupType list) {
            return repeated.isPrimitive()
                    || repeated.asGroupType().getFieldCount() > 1
                    || repeated.asGroupType().getType(0).isRepetition(Type.Repetition.REPEATED)
                    || repeated.getName().equals("array")
                    || repeated.getName().equals(list.getName() + "_tuple");
        }

        @Override
        public Converter getConverter(int field) {
            return element;
        }

        @Override
        public void start() {
            elements.clear();
        }

        @Override
        public void end() {
            out.accept(opening + String.join(",", elements) + closing);
        }
    }

    private static final class Leaf extends PrimitiveConverter {
        private final ParquetScalar scalar;
        private final Consumer<String> out;

        Leaf(ParquetScalar scalar, Consumer<String> out) {
            this.scalar = scalar;
            this.out = out;
        }

        @Override
        public void addBinary(Binary value) {
            out.accept(scalar.text(value));
        }

        @Override
        public void addBoolean(boolean value) {
            out.accept(Boolean.toString(value));
        }

        @Override
        public void addDouble(double value) {
            out.accept(Double.toString(value));
        }

        @Override
        public void addFloat(float value) {
            out.accept(Float.toString(value));
        }

        @Override
        public void addInt(int value) {
            out.accept(scalar.text(value));
        }

        @Override
        public void addLong(long value) {
            out.accept(scalar.text(value));
        }
    }
}

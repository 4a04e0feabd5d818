package keywright.engine.rows;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import keywright.engine.rows.StorageShape.Slot;
import keywright.language.schema.ColumnId;
import keywright.language.schema.Direction;
import keywright.language.schema.PrimaryKey;
import keywright.language.schema.PrimaryKey.Clustering;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;
import keywright.language.types.ListType;
import keywright.language.types.MapType;
import keywright.language.types.NativeType;
import keywright.language.types.SetType;
import keywright.language.types.TupleType;
import keywright.language.types.UserType;
import keywright.language.types.VectorType;
import keywright.storage.Bytes;

/**
 * Shapes as the store keeps them beside their rows. A user type is written out in full, so the rows can be read
 * whatever has become of the project's schema.
 */
final class StorageShapeCodec {
    private interface Writing<T> {
        void write(T item) throws IOException;
    }

    private interface Reading<T> {
        T read() throws IOException;
    }

    private StorageShapeCodec() {}

    static Bytes encode(List<StorageShape> shapes) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutput out = new DataOutputStream(bytes);
        try {
            writeAll(shapes, out, shape -> write(shape, out));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return Bytes.wrap(bytes.toByteArray());
    }

    static List<StorageShape> decode(Bytes bytes) {
        DataInput in = new DataInputStream(new ByteArrayInputStream(bytes.array()));
        try {
            return readAll(in, () -> readShape(in));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private static void write(StorageShape shape, DataOutput out) throws IOException {
        writeAll(shape.key().partition(), out, column -> writeId(column, out));
        writeAll(shape.key().clustering(), out, part -> {
            writeId(part.column(), out);
            out.writeUTF(part.direction().name());
        });
        writeAll(shape.columns().entrySet(), out, column -> {
            writeId(column.getKey(), out);
            write(column.getValue().type(), out);
            out.writeBoolean(column.getValue().isStatic());
        });
    }

    private static StorageShape readShape(DataInput in) throws IOException {
        List<ColumnId> partition = readAll(in, () -> readId(in));
        List<Clustering> clustering = readAll(in, () -> new Clustering(readId(in), Direction.valueOf(in.readUTF())));
        Map<ColumnId, Slot> columns = new HashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            columns.put(readId(in), new Slot(readType(in), in.readBoolean()));
        }
        return new StorageShape(new PrimaryKey(partition, clustering), columns);
    }

    /** Four bytes if the id fits in them, as all did in format 1. Otherwise eight, with the first bit set. */
    private static void writeId(ColumnId column, DataOutput out) throws IOException {
        if (column.value() <= Integer.MAX_VALUE) {
            out.writeInt((int) column.value());
        } else {
            out.writeLong(column.value() | Long.MIN_VALUE);
        }
    }

    private static ColumnId readId(DataInput in) throws IOException {
        long first = in.readInt();
        return new ColumnId(
                first >= 0 ? first : ((first << Integer.SIZE) | Integer.toUnsignedLong(in.readInt())) & Long.MAX_VALUE);
    }

    private static void write(CqlType type, DataOutput out) throws IOException {
        out.writeBoolean(!type.isMultiCell());
        writeAll(type.innerTypes(), out, inner -> write(inner, out));
        if (type instanceof NativeType scalar) {
            out.writeUTF(scalar.name());
        } else if (type instanceof VectorType vector) {
            out.writeUTF("vector");
            out.writeInt(vector.dimension());
        } else if (type instanceof UserType user) {
            out.writeUTF("user");
            writeName(user.name(), out);
            for (UserType.Field field : user.fields()) {
                writeName(field.name(), out);
            }
        } else if (type instanceof TupleType) {
            out.writeUTF("tuple");
        } else if (type instanceof MapType) {
            out.writeUTF("map");
        } else {
            out.writeUTF(type instanceof SetType ? "set" : "list");
        }
    }

    private static CqlType readType(DataInput in) throws IOException {
        boolean frozen = in.readBoolean();
        List<CqlType> inner = readAll(in, () -> readType(in));
        String kind = in.readUTF();
        return switch (kind) {
            case "list" -> new ListType(inner.get(0), frozen);
            case "set" -> new SetType(inner.get(0), frozen);
            case "map" -> new MapType(inner.get(0), inner.get(1), frozen);
            case "tuple" -> new TupleType(inner);
            case "vector" -> new VectorType(inner.get(0), in.readInt());
            case "user" -> new UserType(readName(in), readFields(inner, in), frozen);
            default -> NativeType.valueOf(kind);
        };
    }

    private static List<UserType.Field> readFields(List<CqlType> types, DataInput in) throws IOException {
        List<UserType.Field> fields = new ArrayList<>();
        for (CqlType type : types) {
            fields.add(new UserType.Field(readName(in), type));
        }
        return fields;
    }

    /** Not by {@code writeUTF}, which has a limit of length that a quoted name has not. */
    private static void writeName(Identifier name, DataOutput out) throws IOException {
        Bytes text = Bytes.utf8(name.text());
        out.writeInt(text.length());
        out.write(text.array());
    }

    private static Identifier readName(DataInput in) throws IOException {
        byte[] text = new byte[in.readInt()];
        in.readFully(text);
        return new Identifier(Bytes.wrap(text).toUtf8());
    }

    private static <T> void writeAll(Collection<T> items, DataOutput out, Writing<T> each) throws IOException {
        out.writeInt(items.size());
        for (T item : items) {
            each.write(item);
        }
    }

    private static <T> List<T> readAll(DataInput in, Reading<T> each) throws IOException {
        List<T> items = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            items.add(each.read());
        }
        return items;
    }
}

package keywright.network.cluster;

import com.datastax.oss.driver.api.core.ConsistencyLevel;
import com.datastax.oss.driver.api.core.DefaultConsistencyLevel;
import com.datastax.oss.driver.api.core.cql.BoundStatement;
import com.datastax.oss.driver.api.core.cql.BoundStatementBuilder;
import com.datastax.oss.driver.api.core.cql.ColumnDefinition;
import com.datastax.oss.driver.api.core.cql.ColumnDefinitions;
import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import com.datastax.oss.driver.api.core.cql.Row;
import com.datastax.oss.driver.api.core.type.CustomType;
import com.datastax.oss.driver.api.core.type.DataType;
import com.datastax.oss.driver.api.core.type.UserDefinedType;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import keywright.data.model.Consistency;
import keywright.language.expression.ResultColumn;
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
import org.jspecify.annotations.Nullable;

/** Between the driver's types and Keywright's. Values pass as the protocol's bytes, and never through a codec. */
public final class DriverTypes {
    private DriverTypes() {}

    /** Some functions give a timeuuid under a class name. Any other custom type is taken as a blob. */
    public static CqlType toKeywright(DataType type) {
        if (type instanceof com.datastax.oss.driver.api.core.type.ListType list) {
            return new ListType(toKeywright(list.getElementType()), true);
        }
        if (type instanceof com.datastax.oss.driver.api.core.type.SetType set) {
            return new SetType(toKeywright(set.getElementType()), true);
        }
        if (type instanceof com.datastax.oss.driver.api.core.type.MapType map) {
            return new MapType(toKeywright(map.getKeyType()), toKeywright(map.getValueType()), true);
        }
        if (type instanceof com.datastax.oss.driver.api.core.type.TupleType tuple) {
            return new TupleType(tuple.getComponentTypes().stream()
                    .map(DriverTypes::toKeywright)
                    .toList());
        }
        if (type instanceof com.datastax.oss.driver.api.core.type.VectorType vector) {
            return new VectorType(toKeywright(vector.getElementType()), vector.getDimensions());
        }
        if (type instanceof UserDefinedType user) {
            return new UserType(new Identifier(user.getName().asInternal()), fields(user), true);
        }
        if (type instanceof CustomType custom) {
            return custom.getClassName().endsWith("TimeUUIDType") ? NativeType.TIMEUUID : NativeType.BLOB;
        }
        return NativeType.valueOf(type.asCql(false, false).toUpperCase(Locale.ROOT));
    }

    private static List<UserType.Field> fields(UserDefinedType type) {
        return IntStream.range(0, type.getFieldNames().size())
                .mapToObj(index -> new UserType.Field(
                        new Identifier(type.getFieldNames().get(index).asInternal()),
                        toKeywright(type.getFieldTypes().get(index))))
                .toList();
    }

    static List<ResultColumn> columns(ColumnDefinitions definitions) {
        List<ResultColumn> columns = new ArrayList<>();
        for (ColumnDefinition column : definitions) {
            columns.add(new ResultColumn(column.getName().asInternal(), toKeywright(column.getType())));
        }
        return columns;
    }

    public static List<@Nullable Bytes> values(Row row) {
        List<@Nullable Bytes> values = new ArrayList<>(row.size());
        for (int column = 0; column < row.size(); column++) {
            ByteBuffer buffer = row.getBytesUnsafe(column);
            values.add(buffer == null ? null : copy(buffer));
        }
        return values;
    }

    private static Bytes copy(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.duplicate().get(bytes);
        return Bytes.wrap(bytes);
    }

    static ConsistencyLevel level(Consistency consistency) {
        return DefaultConsistencyLevel.valueOf(consistency.name());
    }

    /** With a value for each marker, in order. */
    static BoundStatement bind(PreparedStatement statement, List<@Nullable Bytes> values) {
        Map<Integer, @Nullable Bytes> numbered = new HashMap<>();
        values.forEach(value -> numbered.put(numbered.size(), value));
        return bind(statement, numbered);
    }

    /** A marker that has no entry is unset. */
    static BoundStatement bind(PreparedStatement statement, Map<Integer, @Nullable Bytes> values) {
        BoundStatementBuilder bound = statement.boundStatementBuilder();
        for (int marker = 0; marker < statement.getVariableDefinitions().size(); marker++) {
            if (values.containsKey(marker)) {
                Bytes value = values.get(marker);
                bound = bound.setBytesUnsafe(marker, value == null ? null : ByteBuffer.wrap(value.array()));
            }
        }
        return bound.build();
    }
}

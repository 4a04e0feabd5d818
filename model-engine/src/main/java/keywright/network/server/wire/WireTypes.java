package keywright.network.server.wire;

import static java.util.Objects.requireNonNull;

import com.datastax.oss.protocol.internal.ProtocolConstants;
import com.datastax.oss.protocol.internal.ProtocolConstants.DataType;
import com.datastax.oss.protocol.internal.response.result.RawType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import keywright.language.cql.MarshalClasses;
import keywright.language.types.CqlType;
import keywright.language.types.ListType;
import keywright.language.types.MapType;
import keywright.language.types.NativeType;
import keywright.language.types.SetType;
import keywright.language.types.UserType;
import keywright.language.types.VectorType;

/** CQL types as the metadata of results and prepared statements carries them. */
public final class WireTypes {
    private final int version;
    private final String keyspace;

    /** User types are taken to be of the given keyspace. */
    public WireTypes(int version, String keyspace) {
        this.version = version;
        this.keyspace = keyspace;
    }

    public RawType of(CqlType type) {
        List<RawType> inner = type.innerTypes().stream().map(this::of).toList();
        if (type instanceof VectorType || (type == NativeType.DURATION && version < ProtocolConstants.Version.V5)) {
            return new RawType.RawCustom(MarshalClasses.nameOf(type, keyspace));
        } else if (type instanceof NativeType scalar) {
            return requireNonNull(RawType.PRIMITIVES.get(idOf(scalar)));
        } else if (type instanceof ListType) {
            return new RawType.RawList(inner.get(0));
        } else if (type instanceof SetType) {
            return new RawType.RawSet(inner.get(0));
        } else if (type instanceof MapType) {
            return new RawType.RawMap(inner.get(0), inner.get(1));
        } else if (type instanceof UserType user) {
            Map<String, RawType> fields = new LinkedHashMap<>();
            user.fields().forEach(field -> fields.put(field.name().text(), inner.get(fields.size())));
            return new RawType.RawUdt(keyspace, user.name().text(), fields);
        }
        return new RawType.RawTuple(inner);
    }

    private static int idOf(NativeType type) {
        return switch (type) {
            case ASCII -> DataType.ASCII;
            case BIGINT -> DataType.BIGINT;
            case BLOB -> DataType.BLOB;
            case BOOLEAN -> DataType.BOOLEAN;
            case COUNTER -> DataType.COUNTER;
            case DATE -> DataType.DATE;
            case DECIMAL -> DataType.DECIMAL;
            case DOUBLE -> DataType.DOUBLE;
            case DURATION -> DataType.DURATION;
            case FLOAT -> DataType.FLOAT;
            case INET -> DataType.INET;
            case INT -> DataType.INT;
            case SMALLINT -> DataType.SMALLINT;
            case TEXT -> DataType.VARCHAR;
            case TIME -> DataType.TIME;
            case TIMESTAMP -> DataType.TIMESTAMP;
            case TIMEUUID -> DataType.TIMEUUID;
            case TINYINT -> DataType.TINYINT;
            case UUID -> DataType.UUID;
            case VARINT -> DataType.VARINT;
        };
    }
}

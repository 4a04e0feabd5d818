package keywright.data.dataset;

import static java.util.Objects.requireNonNull;

import java.util.List;
import keywright.data.generate.Instances;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;

/** Generated instances of a model, as records. */
record InstanceSource(Instances instances) implements RecordSource {
    @Override
    public int size() {
        return instances.size();
    }

    @Override
    public List<Identifier> names() {
        return List.copyOf(instances.types().keySet());
    }

    @Override
    public CqlType naturalType(Identifier name) {
        return requireNonNull(instances.types().get(name));
    }

    @Override
    public DataColumn column(Identifier name, CqlType type) {
        return new DataColumn(type, instances.column(name, type), null);
    }

    @Override
    public String placeOf(int record) {
        return "generated record " + (record + 1);
    }
}

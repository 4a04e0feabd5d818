package keywright.data.dataset;

import java.util.List;
import keywright.data.generate.GeneratorRun;
import keywright.data.model.Recipe;
import keywright.language.types.CqlType;
import keywright.language.types.Identifier;

/** A generator's records. Each column is made when it is first asked for, directly in the type that is asked for. */
record GeneratedSource(GeneratorRun generation) implements RecordSource {
    @Override
    public int size() {
        return generation.generator().rows();
    }

    @Override
    public List<Identifier> names() {
        return generation.generator().columns().stream().map(Recipe::name).toList();
    }

    @Override
    public CqlType naturalType(Identifier name) {
        return generation.generator().column(name).orElseThrow().type();
    }

    @Override
    public DataColumn column(Identifier name, CqlType type) {
        return new DataColumn(type, generation.column(name, type), null);
    }

    @Override
    public String placeOf(int record) {
        return "generated record " + (record + 1);
    }
}

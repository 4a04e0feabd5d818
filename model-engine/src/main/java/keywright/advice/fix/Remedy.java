package keywright.advice.fix;

import java.util.List;
import keywright.design.project.Edit;

/**
 * An edit that may end a finding, before it has been tried.
 *
 * @param changes those that only the remedy knows; the figures of tables and reads are added when it is tried
 */
record Remedy(Edit edit, String why, List<String> duties, List<FigureChange> changes) {
    Remedy(String label, Edit edit) {
        this(new Edit(label, edit.change()), "", List.of(), List.of());
    }

    Remedy trading(String sentence) {
        return new Remedy(edit, sentence, duties, changes);
    }

    Remedy asking(List<String> sentences) {
        return new Remedy(edit, why, sentences, changes);
    }

    Remedy asking(String sentence) {
        return asking(List.of(sentence));
    }

    Remedy moving(FigureChange change) {
        return new Remedy(edit, why, duties, List.of(change));
    }
}

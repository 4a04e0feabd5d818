package keywright.advice.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import keywright.language.cql.Lexeme.Kind;
import keywright.text.assist.ClassifiedToken;
import keywright.text.assist.TokenClassifier;

/** CQL in the editor's colours. */
final class ColouredCql {
    private static final Set<Kind> PLAIN = Set.of(Kind.NAME, Kind.QUOTED_NAME, Kind.SYMBOL, Kind.STRAY);

    private ColouredCql() {}

    static Html of(String cql) {
        List<Html> parts = new ArrayList<>();
        int written = 0;
        for (ClassifiedToken word : TokenClassifier.read(cql)) {
            if (!PLAIN.contains(word.kind())) {
                parts.add(Html.text(cql.substring(written, word.start())));
                parts.add(Html.of(
                        "span.cql-" + word.kind().name().toLowerCase(Locale.ROOT),
                        cql.substring(word.start(), word.end())));
                written = word.end();
            }
        }
        parts.add(Html.text(cql.substring(written)));
        return Html.of("pre", Html.of("code", parts));
    }
}

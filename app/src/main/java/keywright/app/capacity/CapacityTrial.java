package keywright.app.capacity;

import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Supplier;
import keywright.app.ui.sentence.Blank;
import keywright.app.ui.sentence.Sentence;
import keywright.data.model.Unit;
import keywright.data.parsing.TimeSpan;
import keywright.design.trial.WhatIf;

/**
 * What the view shows beside today's design. It is no part of the project.
 *
 * @param design another one, on which the what-if is then tried
 */
record CapacityTrial(WhatIf whatIf, Optional<Path> design) {
    static final CapacityTrial NONE = new CapacityTrial(WhatIf.NOTHING, Optional.empty());

    private static final String AS_DESIGNED = "as designed";

    CapacityTrial with(WhatIf changed) {
        return new CapacityTrial(changed, design);
    }

    /** The chooser asks for the file of another design. */
    Sentence sentence(Consumer<CapacityTrial> change, Supplier<Optional<Path>> chooser) {
        Consumer<WhatIf> tryOut = changed -> change.accept(with(changed));
        Map<String, Runnable> designs = new LinkedHashMap<>();
        designs.put("this design", () -> change.accept(new CapacityTrial(whatIf, Optional.empty())));
        designs.put(
                "another design…",
                () -> chooser.get().ifPresent(file -> change.accept(new CapacityTrial(whatIf, Optional.of(file)))));
        return Sentence.of(
                "What if {} has {} the traffic, the TTL {}, the replication factor {} and {}?",
                Blank.menu(
                        "the design to try",
                        design.map(file -> String.valueOf(file.getFileName())).orElse("this design"),
                        designs),
                Blank.typed(
                        "the traffic to try",
                        Unit.COUNT.format(whatIf.traffic()) + "×",
                        text -> tryOut.accept(whatIf.withTraffic(text.isEmpty() ? 1 : WhatIf.parseTraffic(text)))),
                Blank.typed(
                                "the TTL to try",
                                whatIf.ttl()
                                        .map(ttl -> Unit.SPAN.format((double) ttl.toSeconds()))
                                        .orElse(""),
                                text -> tryOut.accept(whatIf.withTtl(
                                        text.isEmpty()
                                                ? Optional.empty()
                                                : Optional.of(Duration.ofSeconds(
                                                        TimeSpan.parse(text).seconds())))))
                        .prompting(AS_DESIGNED),
                Blank.typed(
                                "the replication factor to try",
                                whatIf.replicationFactor().stream()
                                        .mapToObj(String::valueOf)
                                        .findFirst()
                                        .orElse(""),
                                text -> tryOut.accept(whatIf.withReplicationFactor(
                                        text.isEmpty()
                                                ? OptionalInt.empty()
                                                : OptionalInt.of(ClusterSentences.whole(text)))))
                        .prompting(AS_DESIGNED),
                Blank.chosen(
                        "the datacenters to try",
                        whatIf.anotherDatacenter(),
                        List.of(false, true),
                        added -> added ? "one more datacenter" : "the same datacenters",
                        added -> tryOut.accept(whatIf.withAnotherDatacenter(added))));
    }
}

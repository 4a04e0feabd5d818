package keywright.text.assist;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import keywright.language.cql.grammar.CqlParser;
import org.antlr.v4.runtime.atn.ATNState;
import org.antlr.v4.runtime.atn.RuleStopState;
import org.antlr.v4.runtime.atn.RuleTransition;
import org.antlr.v4.runtime.atn.Transition;
import org.jspecify.annotations.Nullable;

/** All the states that the grammar's automaton can be in after some tokens, found by following every path at once. */
record GrammarWalk(List<Step> steps) {
    /** A state of the automaton, and the place to go on from when its rule ends. */
    record Place(ATNState state, @Nullable Place caller) {}

    /** A way to read one more token. */
    record Step(Place from, Transition transition) {
        /** The rules that the token would be in, innermost first. */
        List<Integer> rules() {
            List<Integer> rules = new ArrayList<>();
            for (Place place = from; place != null; place = place.caller()) {
                rules.add(place.state().ruleIndex);
            }
            return rules;
        }

        List<Integer> tokenTypes() {
            return transition.label().toList();
        }
    }

    static GrammarWalk atStartOfStatement() {
        return from(List.of(new Place(CqlParser._ATN.ruleToStartState[CqlParser.RULE_wholeStatement], null)));
    }

    /** The walk after one more token. It has no steps left if the token does not fit. */
    GrammarWalk past(int tokenType) {
        return from(steps.stream()
                .filter(step -> step.transition().label().contains(tokenType))
                .map(step -> new Place(step.transition().target, step.from().caller()))
                .toList());
    }

    private static GrammarWalk from(List<Place> places) {
        List<Step> steps = new ArrayList<>();
        Set<Place> seen = new HashSet<>();
        Deque<Place> open = new ArrayDeque<>(places);
        while (!open.isEmpty()) {
            Place place = open.remove();
            if (seen.add(place)) {
                leave(place, open, steps);
            }
        }
        return new GrammarWalk(steps);
    }

    private static void leave(Place place, Deque<Place> open, List<Step> steps) {
        Place caller = place.caller();
        if (place.state() instanceof RuleStopState) {
            if (caller != null) {
                open.add(caller);
            }
            return;
        }
        for (Transition transition : place.state().getTransitions()) {
            if (transition instanceof RuleTransition call) {
                open.add(new Place(call.target, new Place(call.followState, caller)));
            } else if (transition.isEpsilon()) {
                open.add(new Place(transition.target, caller));
            } else {
                steps.add(new Step(place, transition));
            }
        }
    }
}

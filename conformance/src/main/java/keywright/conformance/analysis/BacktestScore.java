package keywright.conformance.analysis;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** How well some forecasts did. */
record BacktestScore(List<Backtest.Trial> trials) {
    static final String HEADER = """
            | Forecast from | Forecasts | The range holds | Too low | Median width | Nine in ten under | Within 2× |
            | --- | ---: | ---: | ---: | ---: | ---: | ---: |""";

    BacktestScore only(Predicate<Backtest.Trial> test) {
        return new BacktestScore(trials.stream().filter(test).toList());
    }

    BacktestScore from(EventLog.Part part) {
        return only(trial -> trial.part() == part);
    }

    /** Those from the first records and from random ones. */
    BacktestScore ofRecords() {
        return only(trial -> trial.part() != EventLog.Part.WHOLE && trial.part() != EventLog.Part.TENTH_OF_USERS);
    }

    private double share(Predicate<Backtest.Trial> test) {
        return (double) trials.stream().filter(test).count() / trials.size();
    }

    private double holding() {
        return share(Backtest.Trial::holds);
    }

    private double withinTwice() {
        return share(Backtest.Trial::isWithinTwice);
    }

    private double width(double quantile) {
        double[] widths =
                trials.stream().mapToDouble(Backtest.Trial::width).sorted().toArray();
        return widths[(int) (quantile * widths.length)];
    }

    /** The worst error of a whole log's forecast of itself. */
    double worstOnItself() {
        return from(EventLog.Part.WHOLE).trials.stream()
                .mapToDouble(Backtest.Trial::worstError)
                .max()
                .orElseThrow();
    }

    boolean meetsTargets() {
        BacktestScore records = ofRecords();
        BacktestScore users = from(EventLog.Part.TENTH_OF_USERS);
        return records.holding() >= 0.9
                && records.width(0.5) <= 3.5
                && records.width(0.9) < 15
                && records.withinTwice() >= 0.88
                && List.of(EventLog.Part.values()).stream()
                        .allMatch(part ->
                                part == EventLog.Part.WHOLE || from(part).holding() >= 0.85)
                && users.width(0.5) <= 6
                && users.withinTwice() >= 0.7
                && worstOnItself() <= 0.1;
    }

    String row(String label) {
        return String.format(
                Locale.ROOT,
                "| %s | %d | %.1f%% | %.1f%% | %.1f× | %.1f× | %.1f%% |",
                label,
                trials.size(),
                100 * holding(),
                100
                        * share(trial -> !trial.holds()
                                && trial.truth() > trial.forecast().high()),
                width(0.5),
                width(0.9),
                100 * withinTwice());
    }
}

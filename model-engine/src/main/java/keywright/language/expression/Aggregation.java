package keywright.language.expression;

import keywright.language.expression.function.Signature;

/** One call of an aggregate in a select list. */
record Aggregation(Signature.Aggregate function, Evaluator argument) {}

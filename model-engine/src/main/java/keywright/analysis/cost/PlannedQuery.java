package keywright.analysis.cost;

import keywright.engine.plan.Plan;

/** A statement that the application will run, and what it will do. */
public record PlannedQuery(SavedQuery query, Plan plan) {}

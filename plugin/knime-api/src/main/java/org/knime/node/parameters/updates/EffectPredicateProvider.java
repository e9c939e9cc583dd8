package org.knime.node.parameters.updates;

public interface EffectPredicateProvider {
  EffectPredicate init(PredicateInitializer initializer);

  interface PredicateInitializer {
    StringReference getString(Class<? extends ParameterReference<String>> reference);

    BooleanReference getBoolean(Class<? extends ParameterReference<Boolean>> reference);

    interface StringReference {
      EffectPredicate matchesPattern(String pattern);
    }

    interface BooleanReference {
      EffectPredicate isTrue();

      EffectPredicate isFalse();
    }
  }
}

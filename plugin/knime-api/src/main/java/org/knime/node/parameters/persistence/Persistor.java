package org.knime.node.parameters.persistence;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

@Retention(RetentionPolicy.RUNTIME)
public @interface Persistor {
  Class<? extends NodeParametersPersistor<?>> value();
}

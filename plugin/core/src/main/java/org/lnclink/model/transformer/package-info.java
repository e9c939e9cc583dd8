/** NAGTLDA's learner: a Transformer that fuses node embeddings, and a bilinear decoder. */
package org.lnclink.model.transformer;

/**
 * From a file to a saved model and its predictions: all that the command line does.
 *
 * <pre>{@code
 * Dataset data = Dataset.read(DataSource.of(Path.of("churn.csv")).target("churned"));
 * Model model = Trainer.defaults().kernel("gaussian()").c(10).fit(data);
 * model.save(Path.of("churn.model"));
 * }</pre>
 */
@NullMarked
package org.gramian.pipeline;

import org.jspecify.annotations.NullMarked;

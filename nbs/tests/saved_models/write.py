"""Write the examples of today's model file version: python nbs/tests/saved_models/write.py"""

import json
import warnings
from pathlib import Path

import numpy as np
import pandas as pd

from genait_nb import AitchisonClassifier, AitchisonEmbedding, AitchisonRegressor, AitchisonUnmixer
from genait_nb.models.migration import VERSION

METHODS = ("predict", "predict_proba", "predict_set", "predict_interval", "familiarity", "transform")

warnings.simplefilter("ignore")  # so few rows draw warnings
rng = np.random.default_rng(0)
t, batches = rng.uniform(-1, 1, 38), np.arange(38) % 2
logs = np.outer(t, [1, -1, 0.5, 0, 0, 0]) + np.outer(batches, [0, 0, 0.5, -0.5, 0, 0]) + rng.normal(4, 0.3, (38, 6))
table = pd.DataFrame(rng.poisson(np.exp(logs)), columns=list("ABCDEF"))
X, new, t, batches = table[:32], table[32:], t[:32], batches[:32]
y = np.where(t > 0, "high", "low")
gappy = X.mask(np.eye(32, 6, dtype=bool))

models = {
    "embedding": AitchisonEmbedding(2).fit(X, y),
    "classifier": AitchisonClassifier().fit(X, y, batches=batches),
    "panel": AitchisonClassifier(max_bins=2).fit(X, y),
    "regressor": AitchisonRegressor().fit(X, 10 ** (2 * t), batches=batches),
    "unmixer": AitchisonUnmixer().fit(X, y),
    "unmixer_of_amounts": AitchisonUnmixer(values="amounts").fit(gappy, y),
    "amounts": AitchisonRegressor(values="amounts", side_columns=["F"]).fit(gappy, t + np.log(X.sum(axis=1))),
}
models["adapted"] = models["classifier"].adapt(new)

(folder := Path(__file__).with_name(f"version{VERSION}")).mkdir()  # examples that exist are never written again
outputs = {}
for name, model in models.items():
    model.save(folder / f"{name}.genait")
    outputs[name] = {method: getattr(model, method)(new).tolist() for method in METHODS if hasattr(model, method)}
    if hasattr(model, "adapt"):
        outputs[name]["adapt"] = model.adapt(new[1:]).predict(new).tolist()
(folder / "outputs.json").write_text(json.dumps({"table": new.to_dict("list"), "models": outputs}) + "\n")

"""RDKit's side of the benchmark of molecules.

write DATA TARGET FOLDER    writes the molecules that RDKit accepts, in several spellings
score TABLE HELD METRIC     scores the predictions that "gramian cv -o HELD" wrote
forest TABLE HELD METRIC    scores a random forest on Morgan counts, in the same folds
"""

import sys
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from rdkit import Chem
from rdkit.Chem.rdFingerprintGenerator import GetMorganGenerator
from rdkit.Chem.Scaffolds.MurckoScaffold import MurckoScaffoldSmiles
from sklearn.ensemble import RandomForestClassifier, RandomForestRegressor
from sklearn.metrics import roc_auc_score

Array = NDArray[np.float64]

TREES = 500


def write(data: str, target: str, folder: Path) -> None:
    rows = pd.read_csv(data)
    table = pd.DataFrame({"smiles": rows.smiles.str.strip(), "y": rows[target]})
    table = table[table.smiles.map(Chem.MolFromSmiles).notna()]
    table.to_csv(folder / "table.csv", index=False)
    molecules = [Chem.MolFromSmiles(smiles) for smiles in table.smiles]
    files = {
        "original.smi": list(table.smiles),
        "canonical.smi": [Chem.MolToSmiles(one) for one in molecules],
        "kekule.smi": [Chem.MolToSmiles(one, kekuleSmiles=True) for one in molecules],
        "random.smi": [
            Chem.MolToRandomSmilesVect(one, 1, randomSeed=seed)[0]
            for seed, one in enumerate(molecules, 1)
        ],
        "all.sdf": [Chem.MolToMolBlock(one) + "$$$$" for one in molecules],
        "scaffolds.txt": [MurckoScaffoldSmiles(mol=one) for one in molecules],
    }
    for name, lines in files.items():
        (folder / name).write_text("".join(line + "\n" for line in lines))


def forest(table: pd.DataFrame, folds: Array, metric: str) -> Array:
    morgan = GetMorganGenerator(radius=2, fpSize=2048)
    x = np.array([morgan.GetCountFingerprintAsNumPy(Chem.MolFromSmiles(s)) for s in table.smiles])
    predictions = np.zeros(len(table))
    for fold in np.unique(folds):
        held = folds == fold
        if metric == "auc":
            model = RandomForestClassifier(TREES, n_jobs=-1, random_state=0)
            model.fit(x[~held], table.y[~held])
            predictions[held] = model.predict_proba(x[held])[:, 1]
        else:
            model = RandomForestRegressor(TREES, max_features=1 / 3, n_jobs=-1, random_state=0)
            predictions[held] = model.fit(x[~held], table.y[~held]).predict(x[held])
    return predictions


def score(y: Array, predictions: Array, folds: Array, metric: str) -> float:
    """The AUC is the mean of the folds', whose scores need not be on one scale."""
    if metric == "rmse":
        return float(np.sqrt(np.mean((y - predictions) ** 2)))
    each = [roc_auc_score(y[folds == f], predictions[folds == f]) for f in np.unique(folds)]
    return float(np.mean(each))


def main() -> None:
    job, data, second, third = sys.argv[1:]
    if job == "write":
        write(data, second, Path(third))
        return
    table, held = pd.read_csv(data), pd.read_csv(second)
    folds = held.fold.to_numpy()
    if job == "forest":
        predictions = forest(table, folds, third)
    else:
        predictions = held["score" if third == "auc" else "prediction"].to_numpy()
    print("score:", score(table.y.to_numpy(), predictions, folds, third))


if __name__ == "__main__":
    main()

import doctest
import inspect
import shutil

from samples import ROOT

import quadrille


def passes(text, name):
    # A fence would read as a last line of output.
    test = doctest.DocTestParser().get_doctest(
        text.replace("```", "\n"), dict(vars(quadrille)) if name else {}, name, None, 0
    )
    return not doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test).failed


def test_the_manuals_examples(tmp_path, monkeypatch):
    shutil.copy(ROOT / "docs" / "book.txt", tmp_path)
    monkeypatch.chdir(tmp_path)
    assert passes((ROOT / "docs" / "python.md").read_text(), "")


def test_every_public_name_has_a_docstring_whose_examples_hold():
    for public in [quadrille, *(getattr(quadrille, name) for name in quadrille.__all__)]:
        assert public.__doc__
        assert passes(inspect.getdoc(public), public.__name__)

import unittest

from logtool import stats
from logtool.parse import read_log


class StatsTest(unittest.TestCase):
    def setUp(self):
        self.requests = read_log("samples/access.log")

    def test_top_paths(self):
        self.assertEqual(stats.top_paths(self.requests, 1), [("/", 3)])

    def test_error_rate(self):
        self.assertAlmostEqual(stats.error_rate(self.requests), 1 / 7)

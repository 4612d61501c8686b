import unittest

from shop import jobs, orders


class OrderTest(unittest.TestCase):
    def setUp(self):
        self.order = orders.Order(id=1, customer_id=7)
        jobs.QUEUED.clear()

    def test_total(self):
        orders.add_line(self.order, "mug", 2, 950)
        orders.add_line(self.order, "tea", 1, 400)
        self.assertEqual(orders.total_cents(self.order), 2300)

    def test_shipping_sends_a_receipt(self):
        orders.ship(self.order)
        self.assertEqual(self.order.status, "shipped")
        self.assertEqual([job["name"] for job in jobs.QUEUED], ["send_receipt"])

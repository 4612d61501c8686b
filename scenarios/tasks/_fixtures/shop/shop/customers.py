from dataclasses import dataclass


@dataclass
class Customer:
    id: int
    name: str
    email: str


def first_name(customer):
    return customer.name.split()[0]


def change_email(customer, email):
    customer.email = email

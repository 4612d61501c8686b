from collections import Counter


def top_paths(requests, limit):
    return Counter(request.path for request in requests).most_common(limit)


def error_rate(requests):
    return sum(request.status >= 500 for request in requests) / len(requests)


def mean_size(requests):
    return sum(request.size for request in requests) / len(requests)


def total_bytes(requests):
    return sum(request.size for request in requests)
